import { type OfferView, signed, type Amounts as Table } from "../table";
import { Glyph, Icon } from "./Glyph";

/** Amounts as numbers and symbols, in a line of text. */
export function Amounts({ of }: { of: Table }) {
  return (
    <span class="sb-amounts">
      {Object.entries(of).map(([term, count]) => (
        <span key={term}>
          {signed(count)}
          <Icon name={term} />
        </span>
      ))}
    </span>
  );
}

export function Trade({ offer }: { offer: OfferView }) {
  return (
    <span class="sb-amounts">
      {Object.keys(offer.cost).length > 0 && (
        <>
          <Amounts of={offer.cost} />
          <Icon name="arrow" />
        </>
      )}
      <Amounts of={offer.gain} />
    </span>
  );
}

interface RowProps {
  of: Table;
  x?: number;
  y?: number;
  size: number;
  /** The row shrinks to fit this width. */
  width: number;
  /** Symbols alone. */
  bare?: boolean;
}

/** Amounts inside a drawing, centred on a point. */
export function AmountRow({ of, x = 0, y = 0, size, width, bare }: RowProps) {
  const terms = Object.entries(of);
  const pitch = bare ? 25 : terms.some(([, count]) => count > 9) ? 50 : 39;
  const scale = Math.min(size / 24, width / (terms.length * pitch || 1));
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      {terms.map(([term, count], index) => {
        const right = (index + 1 - terms.length / 2) * pitch;
        return (
          <g key={term}>
            {!bare && (
              <text class="sb-count" x={right - 25} y="7.5">
                {count}
              </text>
            )}
            <Glyph name={term} x={right - 12.5} />
          </g>
        );
      })}
    </g>
  );
}
