import { Touch } from "@kit";
import { Amounts } from "../art/Amounts";
import { Icon } from "../art/Glyph";
import { counted, spelt, tally, useBotics } from "../table";

/** An item on offer, with its price and its points. */
export function Ware({ id, loose = [] }: { id: string | null; loose?: string[] }) {
  const { view, components, decision } = useBotics();
  const item = components.items[id ?? ""];
  const price = view.offers.prices[id ?? ""];
  if (!item || !price) return <div class="sb-ware gone">Sold out</div>;
  const discount = price.discount ? `, less ${counted(price.discount, "resource")}` : "";
  const extras = loose.length ? ` It comes with ${spelt(components, tally(loose))}.` : "";
  const cost = `Costs ${spelt(components, price.cost)}${discount}.${extras}`;
  const canBuy = ["interact", "connect", "captive"].includes(decision?.kind ?? "");
  return (
    <Touch
      class="sb-ware"
      label={`${item.name}. ${cost} ${item.text}`}
      action={canBuy ? `equip ${id}` : undefined}
      tip={{ title: item.name, text: `${item.text} ${cost}`, rule: item.advanced ? "9.2" : "11.12" }}
    >
      <span class="sb-ware-name">{item.name}</span>
      {loose.length > 0 && (
        <span class="sb-ware-loose">
          +<Amounts of={tally(loose)} />
        </span>
      )}
      <Amounts of={price.cost} />
      <span class="sb-points">
        {item.points}
        <Icon name="points" />
      </span>
    </Touch>
  );
}

export function Shop() {
  const { view, components } = useBotics();
  const shop = Object.values(components.vaults).find((vault) => vault.sells_items);
  return (
    <section class="sb-shop" aria-label="Advanced items" data-anchor="shop">
      <h2>Advanced items {shop && <small>Connect in the {shop.name.toLowerCase()}</small>}</h2>
      {view.offers.board.map((id, index) => (
        <Ware key={id ?? index} id={id} loose={view.offers.loose[index]} />
      ))}
    </section>
  );
}
