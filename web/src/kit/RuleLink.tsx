import { useTable } from "./context";
import { findRule } from "./helpers";

export function HouseMark() {
  return <span class="house-mark">house rule</span>;
}

/** A rule's number, which opens the reference there. */
export function RuleLink({ rule }: { rule: string }) {
  const table = useTable();
  return (
    <span class="rule-link">
      <button type="button" class="link" onClick={() => table.showRules(rule)}>
        Rule {rule}
      </button>
      {findRule(table.rulebook, rule)?.house && <HouseMark />}
    </span>
  );
}
