/** The report's CSS, in the colours of the web table. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --ground: #f3eee2; --surface: #fffdf8; --sunken: #ece5d5; --edge: #dcd3bf;
  --text: #211d26; --muted: #5d5766; --wall: #57515f; --first: #e9b23c; --second: #6fa8e6;
}
@media (prefers-color-scheme: dark) {
  :root {
    --ground: #10131a; --surface: #1d2330; --sunken: #2a3242; --edge: #333c4e;
    --text: #f3eee2; --muted: #aab4c5; --wall: #0a0c11; --first: #b07d12; --second: #3575c0;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  max-width: 74rem; margin: auto; padding: clamp(1rem, 4vw, 3rem) clamp(0.6rem, 3vw, 2rem);
  background: var(--ground); color: var(--text); font: 15px/1.45 system-ui, sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1, h2, h3, dd { font-family: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif; line-height: 1.15; }
h1 { margin: 0.2rem 0 0.7rem; font-size: clamp(1.7rem, 5vw, 2.6rem); }
h2 { margin: 2.4rem 0 0.3rem; font-size: 1.6rem; }
h3 { margin-bottom: 0.2rem; }
h4, footer { margin-top: 1.2rem; }
.note, small, dt, .eyebrow { color: var(--muted); font-size: 0.85rem; }
.eyebrow { letter-spacing: 0.08em; text-transform: uppercase; }
.first { --series: var(--first); }
.second { --series: var(--second); }
.key { margin-top: 0.3rem; }
.key::before {
  content: ""; display: inline-block; width: 0.75em; height: 0.75em; margin-right: 0.45em;
  border-radius: 3px; background: var(--series);
}

dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.7rem; margin-top: 1.2rem; }
dd { font-size: clamp(1.2rem, 3vw, 1.8rem); font-weight: bold; }
dl div, .panel { padding: clamp(0.7rem, 2vw, 1.1rem); border: 1px solid var(--edge); border-radius: 10px; background: var(--surface); }
.panels { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 27rem), 1fr)); gap: 1rem; margin-top: 0.8rem; }
.panel { min-width: 0; }
.panel > .note:first-of-type { margin-bottom: 0.7rem; }
.wide { grid-column: 1 / -1; }

.bar { display: block; width: 100%; height: 16px; overflow: visible; }
.bar line { stroke: var(--text); stroke-width: 1.3; }
.bar .zero { stroke: var(--muted); stroke-dasharray: 2 2; }
.track { fill: var(--sunken); }
.fill { fill: var(--series); }
.histogram { width: 100%; height: 165px; overflow: visible; }
.histogram line { stroke: var(--edge); }
.histogram text { fill: var(--muted); font-size: 12px; }
.middle { text-anchor: middle; }

table { width: 100%; border-collapse: collapse; }
thead, tbody { display: block; }
tr { display: grid; align-items: center; gap: 0 0.9rem; padding: 0.3rem 0; }
tbody tr + tr { border-top: 1px solid var(--sunken); }
th, td { min-width: 0; padding: 0; font-weight: normal; text-align: left; }
thead { position: sticky; top: 0; border-bottom: 1px solid var(--edge); background: var(--surface); }
thead th { color: var(--muted); font-size: 0.8rem; font-weight: 600; }
.reading { display: grid; align-items: center; gap: 0 0.35em; white-space: nowrap; }
.reading small { font-size: 0.75rem; }
.lone thead { position: absolute; clip-path: inset(50%); }
.lone tr { grid-template-columns: 36% 1fr; }
.lone .reading { grid-template-columns: 1fr 4.2em 3.2em; text-align: right; }
.several tr { grid-template-columns: 15rem repeat(var(--columns), 1fr); }
.several .reading { grid-template-columns: auto 1fr; font-size: 0.85rem; }
.several .bar { grid-column: 1 / -1; }

.maps { display: grid; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); gap: 1rem; }
.single { display: block; }
.single figure { max-width: calc(var(--cells) * 44px); margin: auto; }
.map { display: block; width: 100%; }
.map rect { fill: var(--shade); }
.map text { fill: var(--ink); font-size: 10.5px; text-anchor: middle; }
.map .symbol { font-weight: bold; }
figcaption { margin-top: 0.2rem; }
figcaption small, .differences small { display: inline-block; }
.scale { margin-top: 0.8rem; font-size: 0.8rem; }
.scale span { display: inline-block; min-width: 2.8em; padding: 0.1em; background: var(--shade); color: var(--ink); text-align: center; }
.wall { --shade: var(--wall); --ink: #fff; }
.shade0 { --shade: var(--sunken); --ink: var(--muted); }
.shade1 { --shade: #fde9b8; --ink: #211d26; }
.shade2 { --shade: #fbc97e; --ink: #211d26; }
.shade3 { --shade: #f59f56; --ink: #211d26; }
.shade4 { --shade: #e8733f; --ink: #211d26; }
.shade5 { --shade: #c03a2b; --ink: #fff; }
.shade6 { --shade: #861627; --ink: #fff; }

.verdict { margin-bottom: 0.5rem; font-size: 1.1rem; font-weight: 600; }
.differences { padding: 0; list-style: none; }
.differences li {
  display: grid; grid-template-columns: 1.3fr 1fr 1.4fr; align-items: center; gap: 0.2rem 1rem;
  padding: 0.35rem 0; border-top: 1px solid var(--sunken);
}

@media (max-width: 48rem) {
  .several tr { grid-template-columns: repeat(var(--columns), 1fr); column-gap: 0.5rem; }
  .several tbody th { grid-column: 1 / -1; }
  .several thead th:first-child { position: absolute; clip-path: inset(50%); }
  .several .reading { grid-template-columns: 1fr; line-height: 1.2; }
  .lone tr, .differences li { grid-template-columns: 1fr; }
}
`;
