import { useId } from "preact/hooks";
import { arc, isLow } from "./geometry";

interface ArcTextProps {
  angle: number;
  radius: number;
  class: string;
  /** The largest that its letters may be, in the drawing's units, where the style sheet's size would not fit. */
  size?: number;
  children: string;
}

/** Words that curve round the origin, centred on an angle and always upright. */
export function ArcText({ angle, radius, class: extra, size, children }: ArcTextProps) {
  const id = useId();
  const sweep = isLow(angle) ? -85 : 85;
  return (
    <>
      <defs>
        <path id={id} d={arc(angle - sweep, angle + sweep, radius)} />
      </defs>
      <text class={extra}>
        <textPath
          href={`#${id}`}
          startOffset="50%"
          style={size ? { fontSize: `min(1em, ${size}px)`, letterSpacing: "0.02em" } : undefined}
        >
          {children}
        </textPath>
      </text>
    </>
  );
}
