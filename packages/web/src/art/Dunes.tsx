import type { ReactElement } from 'react';

const STARS = Array.from({ length: 90 }, (_, i) => ({
  x: (i * 487 + i * i * 31) % 1600,
  y: (i * 211 + i * i * 17) % 400,
  r: 0.6 + (i % 4) * 0.3,
}));

const WORM_RINGS = Array.from({ length: 15 }, (_, i) => {
  const along = i / 14;
  return { x: 1370 - 20 * along - 95 * along ** 3, y: 640 - 330 * along + 95 * along ** 3, turn: -4 - 58 * along ** 2 };
});

/** The home page's backdrop: dusk, two moons, and a worm on the horizon. */
export function Dunes(): ReactElement {
  return (
    <svg className="dunes" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <defs>
        <linearGradient id="dusk" x2="0" y2="1">
          <stop offset="0" stopColor="#120f1f" />
          <stop offset=".36" stopColor="#37203a" />
          <stop offset=".56" stopColor="#9a4430" />
          <stop offset=".68" stopColor="#f3a445" />
        </linearGradient>
      </defs>
      <rect width="1600" height="900" fill="url(#dusk)" />
      {STARS.map(({ x, y, r }, i) => (
        <circle key={i} cx={x} cy={y} r={r} fill="#fbeed5" opacity={0.75 - y / 600} />
      ))}
      <circle cx="290" cy="230" r="58" fill="#f6dfb8" opacity=".9" />
      <path d="M268 205a11 11 0 1 0 1 0M308 240a16 16 0 1 0 1 0M262 250a6 6 0 1 0 1 0" fill="#d9b88a" opacity=".7" />
      <circle cx="410" cy="330" r="21" fill="#f0c596" opacity=".8" />
      <path d="M0 590q170-62 380-18t420-6 430-14 370 10v340H0z" fill="#c9742f" />
      {WORM_RINGS.map(({ x, y, turn }, i) => (
        <ellipse
          key={i}
          rx="54"
          ry="27"
          transform={`translate(${x} ${y}) rotate(${turn})`}
          fill="#44232a"
          stroke="#8c4630"
          strokeWidth="2"
        />
      ))}
      <g transform="translate(1247 401) rotate(-64)">
        <ellipse rx="52" ry="27" fill="#1d1018" />
        <ellipse rx="42" ry="20" fill="none" stroke="#f0c596" strokeWidth="15" strokeDasharray="1.2 5" opacity=".7" />
      </g>
      <path d="M0 660q210-90 470-34t520 6 610-46v320H0z" fill="#984c29" />
      <path d="M0 740q260 30 560-34t1040 10v190H0z" fill="#532826" />
      <path d="M0 800q380-70 800 0t800-20v130H0z" fill="#2a1720" />
      <path d="M0 880q500-50 900-14t700-6v50H0z" fill="#120f17" />
    </svg>
  );
}
