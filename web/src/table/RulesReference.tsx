import { classes, HouseMark, type Rule, type Rulebook } from "@kit";
import { useEffect, useRef, useState } from "preact/hooks";

const plain = (text: string) => text.toLowerCase().replace(/[-_]/g, " ");

function matches(rule: Rule, word: string): boolean {
  if (/^\d+(\.\d+)?$/.test(word)) return word === rule.number || word === rule.number.split(".")[0];
  return plain(`${rule.section} ${rule.house ? "house rule" : ""} ${rule.text}`).includes(word);
}

/** A rule's words, with its Markdown emphasis drawn and the words searched for marked. */
function RuleText({ text, words }: { text: string; words: string[] }) {
  const escaped = words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, "."));
  const marked = (part: string) =>
    words.length
      ? part
          .split(new RegExp(`(${escaped.join("|")})`, "i"))
          .map((bit, at) => (at % 2 ? <mark key={at}>{bit}</mark> : bit))
      : part;
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*)/).map((part, at) => {
    if (at % 2 === 0) return marked(part);
    const Tag = part.startsWith("`") ? "code" : "strong";
    return <Tag key={at}>{marked(part.replace(/^[`*]+|[`*]+$/g, ""))}</Tag>;
  });
}

export function RulesReference({ rulebook, at = "" }: { rulebook: Rulebook; at?: string }) {
  const [query, setQuery] = useState("");
  const [houseOnly, setHouseOnly] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const sought = box.current?.querySelector<HTMLElement>(".sought");
    sought?.scrollIntoView({ block: "center" });
    sought?.focus({ preventScroll: true });
  }, [at]);

  const words = plain(query).split(/\s+/).filter(Boolean);
  const found = rulebook.filter((rule) => (rule.house || !houseOnly) && words.every((word) => matches(rule, word)));
  const sections = [...new Set(found.map((rule) => rule.section))];
  return (
    <div ref={box} class="rules">
      <div class="rules-search">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Word or number"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <label class="check">
          <input type="checkbox" checked={houseOnly} onChange={() => setHouseOnly(!houseOnly)} />
          House rules only
        </label>
      </div>
      <p class="dim" role="status">
        {words.length || houseOnly
          ? `${found.length || "No"} ${found.length === 1 ? "rule matches" : "rules match"}.`
          : "A house rule is ours: it fills a gap in what is known of the published game."}
      </p>
      {sections.map((section) => (
        <div key={section}>
          <h2 class="eyebrow">{section}</h2>
          <ul>
            {found
              .filter((rule) => rule.section === section)
              .map((rule) => (
                <li
                  key={rule.number}
                  class={classes(rule.number === at && "sought")}
                  data-rule={rule.number}
                  tabIndex={-1}
                >
                  <span class="dim">{rule.number}</span>
                  <p>
                    <RuleText text={rule.text} words={words} /> {rule.house && <HouseMark />}
                  </p>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
