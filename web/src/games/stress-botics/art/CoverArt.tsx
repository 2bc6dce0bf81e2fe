import { Alphabot, Betabot, Intruder, Vessel } from "./figures";

const STRATA: [radius: number, fill: string][] = [
  [300, "#8a5230"],
  [288, "#5b3320"],
  [232, "#7a3a1c"],
  [176, "#a8461a"],
  [122, "#e8701f"],
  [84, "#ffc24d"],
];

export function CoverArt() {
  return (
    <svg class="sb-cover" viewBox="0 0 640 360" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="640" height="360" fill="#170f0b" />
      {Array.from({ length: 46 }, (_, star) => (
        <circle key={star} cx={(star * 149) % 640} cy={(star * star * 37) % 300} r="1" fill="#f3e4c8" opacity=".45" />
      ))}
      <circle cx="320" cy="430" r="368" fill="none" stroke="#8a6a4c" stroke-width="2" stroke-dasharray="2 12" />
      {STRATA.map(([radius, fill]) => (
        <circle key={radius} cx="320" cy="430" r={radius} fill={fill} />
      ))}
      <g fill="none" stroke="#21140d" stroke-linecap="round" stroke-linejoin="round">
        <path d="M320 140v96L196 262l-60 70M320 236l128 30 52 66M320 236v120" stroke-width="16" />
        <path d="M176 256h40M428 260h40M300 226h40" stroke-width="62" />
      </g>
      <g transform="translate(320 86) scale(2.7)">
        <Betabot seat={0} stress={12} />
      </g>
      <g transform="translate(320 226) scale(1.5)">
        <Alphabot />
      </g>
      <g transform="translate(196 256) scale(1.4)">
        <Betabot seat={1} />
      </g>
      <g transform="translate(432 260) scale(1.4)">
        <Betabot seat={3} stress={24} />
      </g>
      <g transform="translate(472 263) scale(1.3)">
        <Intruder kind="armed" />
      </g>
      <g transform="translate(98 136) rotate(-37) scale(1.8)">
        <Vessel ship="probe" />
      </g>
      <g transform="translate(474 96) rotate(25) scale(2)">
        <Vessel ship="shuttle" />
      </g>
      <g transform="translate(584 174) rotate(46) scale(2)">
        <Vessel ship="freighter" />
      </g>
    </svg>
  );
}
