import { classes, Touch } from "@kit";
import { Icon } from "../art/Glyph";
import { useHolding } from "../holding";
import { counted, useHal } from "../table";
import { Back, Card, keyed } from "./Card";

/** HAL's hand: the shown cards, then the hidden ones, face up only to a viewer who may see them. */
export function HalCards({ class: extra }: { class?: string }) {
  const { view, seat, components, result } = useHal();
  const { heldCard } = useHolding();
  const { shown, hidden, hidden_count } = view.hal;
  const hasGap = shown.length < components.limits.shown && hidden_count > 0;

  function actionOf(card: string, from: "shown" | "hidden"): string | undefined {
    if (seat === null || result || view.step.kind === "choose") return undefined;
    if (seat !== 0) return from === "shown" ? `cancel ${card}` : undefined;
    if (view.step.kind === "show" && from === "hidden") return `show ${card}`;
    return `${view.step.kind === "hal-discard" ? "discard" : "play"} ${from} ${card}`;
  }

  const faces = (cards: string[], from: "shown" | "hidden") =>
    keyed(cards).map(({ card, key }) => (
      <Card
        key={key}
        card={card}
        action={actionOf(card, from)}
        class={classes("arrives", heldCard === "cancel" && "beckons")}
      />
    ));

  return (
    <div class={classes("hal-hals-cards", extra)} style={{ "--held": shown.length + Number(hasGap) + hidden_count }}>
      <div class="hal-group shown" data-anchor="hal-shown">
        <span class="eyebrow">
          <Icon name="seen" /> {seat === 0 ? "Shown" : "HAL shows"}
        </span>
        <div class="hal-cards">
          {faces(shown, "shown")}
          {hasGap && <span class="hal-card gap" />}
        </div>
      </div>
      <div class={classes("hal-group", hidden ? "known" : "unknown")} data-anchor="seat-0">
        <span class="eyebrow">{hidden ? "Hidden" : `${hidden_count} hidden`}</span>
        {hidden ? (
          <div class="hal-cards">{faces(hidden, "hidden")}</div>
        ) : (
          <Touch
            class="hal-cards hal-backs"
            label={`HAL holds ${counted(hidden_count, "hidden card")}`}
            tip={{
              title: "HAL's hidden cards",
              text: "HAL may play these as well as the shown ones. Each Disconnect takes one card from HAL's hand for good.",
              rule: "3.1",
            }}
          >
            {Array.from({ length: hidden_count }, (_, place) => (
              <span key={place} class="hal-card">
                <Back side="hal" />
              </span>
            ))}
          </Touch>
        )}
      </div>
    </div>
  );
}
