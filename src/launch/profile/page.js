// Draws the report. Text reaches the page only as text nodes, never as markup.
"use strict";

const $ = id => document.getElementById(id);
const report = JSON.parse($("data").textContent);
const { summary, ranks } = report;
const byRank = new Map(ranks.map(rank => [rank.rank, rank]));

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const most = (items, value) => items.reduce((top, item) => Math.max(top, value(item)), 0);
const colour = name => getComputedStyle(document.body).getPropertyValue(`--${name}`);

function scaled(value, step, units) {
  let unit = 0;
  for (; value >= step - 0.5 && unit < units.length - 1; unit++) value /= step;
  return `${value >= 100 ? Math.round(value) : Number(value.toPrecision(3))}\u00a0${units[unit]}`;
}
const time = seconds => (seconds ? scaled(seconds * 1e9, 1000, ["ns", "µs", "ms", "s"]) : "0");
const bytes = amount => scaled(amount, 1024, ["B", "KiB", "MiB", "GiB", "TiB", "PiB"]);
const count = amount => amount.toLocaleString("en");
const plural = (amount, noun) => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
const percent = (part, whole) => `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function table(id, headings, rows) {
  const row = (tag, cells) => element("tr", "", ...cells.map(cell => element(tag, "", cell)));
  $(id).replaceChildren(row("th", headings), ...rows.map(cells => row("td", cells)));
}

function bar(whole, parts) {
  return element("div", "bar", ...Object.entries(parts).map(([name, value]) => {
    const part = element("span", name);
    part.style.width = percent(value, whole);
    return part;
  }));
}

// Clears a canvas for drawing in CSS pixels. `at(x, y)` gives what lies under the pointer: its tip and its action.
function surface(id, height, at) {
  const canvas = $(id), pen = canvas.getContext("2d"), tip = $("tip");
  canvas.style.height = `${height}px`;
  [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, height * devicePixelRatio];
  pen.scale(devicePixelRatio, devicePixelRatio);
  canvas.onclick = event => at(event.offsetX, event.offsetY)?.act?.();
  canvas.onpointerleave = () => (tip.hidden = true);
  canvas.onpointermove = event => {
    tip.textContent = at(event.offsetX, event.offsetY)?.tip ?? "";
    tip.hidden = !tip.textContent;
    tip.style.left = `${Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20)}px`;
    tip.style.top = `${Math.min(event.clientY + 14, innerHeight - tip.offsetHeight - 4)}px`;
  };
  const snap = value => Math.round(value * devicePixelRatio) / devicePixelRatio;
  Object.assign(pen, { font: "12px system-ui, sans-serif", textBaseline: "middle" });
  return {
    box(fill, x, y, width, height, opacity = 1) {
      Object.assign(pen, { fillStyle: fill, globalAlpha: opacity });
      pen.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y));
    },
    text(words, x, y, textAlign = "center", fill = colour("faint")) {
      Object.assign(pen, { fillStyle: fill, globalAlpha: 1, textAlign }).fillText(words, x, y);
    },
  };
}

// The positions to label among `total` of this width in pixels.
function ticks(total, width) {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(34 / width)));
  return Array.from({ length: Math.ceil(total / step) }, (_, index) => index * step);
}

function showSummary() {
  const whole = summary.compute + summary.mpi, hosts = new Set(ranks.map(rank => rank.host)), top = report.calls[0];
  document.title = `MPI profile: ${report.command}`;
  $("command").textContent = report.command;
  $("job").textContent = `${plural(report.size, "rank")} on ${plural(hosts.size, "host")} · rmpi ${report.version}`;
  $("warning").textContent = [
    report.exit_status ? `The job ended with status ${report.exit_status}.` : "",
    report.missing_ranks.length ? `The figures lack ${plural(report.missing_ranks.length, "unfinished rank")}.` : "",
  ].join(" ").trim();
  $("warning").hidden = !$("warning").textContent;
  const tile = (name, value, note) => element("div", "tile", name, element("b", "", value), element("p", "note", note));
  $("tiles").replaceChildren(
    tile("Elapsed", time(summary.elapsed), "after MPI_Init"),
    tile("In MPI", percent(summary.mpi, whole), `${time(summary.mpi)} per rank`),
    tile("Waiting", percent(summary.waiting, whole), `${time(summary.waiting)} per rank`),
    tile("Imbalance", percent(summary.imbalance, 1), "of the busiest rank's work"),
    tile("Traffic", bytes(sum(report.traffic, flow => flow.bytes)), plural(sum(report.traffic, flow => flow.messages), "message")),
  );
  const excess = summary.most_compute - summary.compute;
  $("verdict").textContent = [
    top ? `${top.name} takes ${percent(top.time, sum(report.calls, call => call.time))} of the time in MPI, and waits for ${percent(top.waiting, top.time)} of that.` : "",
    ranks.length > 1 ? `Rank ${summary.busiest_rank} spends the longest outside MPI: ${time(summary.most_compute)}, against a mean of ${time(summary.compute)}.` : "",
    excess > 0.05 * summary.elapsed ? `Sharing the work evenly could save up to ${time(excess)}.` : "",
  ].join(" ");
}

function showRanks() {
  const order = $("order").value, [left, top, height] = [64, 10, 220], room = $("ranks").clientWidth - left;
  const sorted = order === "rank" ? ranks : [...ranks].sort((a, b) => b[order] - a[order]);
  // Where ranks outnumber pixels, a column shows the one of its ranks that is the longest outside MPI.
  const each = Math.ceil(ranks.length / room);
  const columns = Array.from({ length: Math.ceil(ranks.length / each) }, (_, index) =>
    sorted.slice(index * each, (index + 1) * each).reduce((a, b) => (b.compute > a.compute ? b : a)));
  const width = room / columns.length, gap = width >= 8 ? width / 5 : 0;
  const pen = surface("ranks", top + height + 24, x => {
    const rank = columns[Math.floor((x - left) / width)];
    return rank && {
      tip: `Rank ${rank.rank} on ${rank.host}\nOutside MPI: ${time(rank.compute)}\n` +
        `Working: ${time(rank.mpi - rank.waiting)}\nWaiting: ${time(rank.waiting)}`,
      act: () => (($("rank").value = byRank.get($("rank").valueAsNumber) === rank ? "" : rank.rank), showCalls()),
    };
  });
  const y = seconds => top + height * (1 - seconds / summary.elapsed);
  const decade = 10 ** Math.floor(Math.log10(summary.elapsed / 5));
  const step = [1, 2, 5, 10].map(factor => factor * decade).find(step => summary.elapsed / step <= 6);
  for (let seconds = 0; seconds <= summary.elapsed; seconds += step) {
    pen.box(colour("line"), left, y(seconds), room, 1);
    pen.text(time(seconds), left - 8, y(seconds), "right");
  }
  const fills = ["compute", "work", "wait"].map(colour);
  columns.forEach((rank, index) => {
    const edges = [0, rank.compute, rank.elapsed - rank.waiting, rank.elapsed].map(y);
    fills.forEach((fill, part) => pen.box(fill, left + index * width + gap / 2, edges[part + 1], width - gap, edges[part] - edges[part + 1]));
  });
  for (const index of ticks(columns.length, width)) pen.text(columns[index].rank, left + (index + 0.5) * width, top + height + 14);
}

function showCalls() {
  const rank = byRank.get($("rank").valueAsNumber);
  const calls = rank ? Object.entries(rank.calls).map(([name, call]) => ({ name, ...call })) : report.calls;
  const longest = most(calls, call => call.time), whole = sum(calls, call => call.time);
  const spread = call => [time(call.least_time), time(call.time / ranks.length), `${time(call.most_time)} (rank ${call.most_time_rank})`];
  table("calls",
    ["Call", "", "Share", "Total", "Waiting", "Calls", "Per call", "Longest", ...(rank ? [] : ["Min rank", "Mean rank", "Max rank"])],
    calls.sort((a, b) => b.time - a.time).map(call => [
      call.name, bar(longest, { work: call.time - call.waiting, wait: call.waiting }), percent(call.time, whole),
      time(call.time), percent(call.waiting, call.time), count(call.count), time(call.time / call.count),
      time(call.longest), ...(rank ? [] : spread(call)),
    ]));
}

// Adds up the flows that have the same key.
function totals(flows, key) {
  const groups = new Map();
  for (const flow of flows) {
    const name = key(flow), group = groups.get(name) ?? { ...flow, bytes: 0, messages: 0 };
    group.bytes += flow.bytes;
    group.messages += flow.messages;
    groups.set(name, group);
  }
  return [...groups.values()];
}

const WHOLE_MAP = { from: 0, to: 0, span: report.size };
const MOST_CELLS = 256, ZOOMED_CELLS = 16, PALEST = 0.25;
let view = WHOLE_MAP;

function showTraffic() {
  const measure = $("measure").value, format = { bytes, messages: count }[measure];
  const chosen = report.traffic.filter(flow => ["transport", "kind"].every(key => ["", flow[key]].includes($(key).value)));
  const heaviest = items => items.sort((a, b) => b[measure] - a[measure]);
  const pairs = heaviest(totals(chosen, flow => `${flow.from} ${flow.to} ${flow.transport}`));
  const [least, greatest] = showMap(pairs, measure, format, heaviest);
  const key = ({ transport }) => {
    const scale = element("span", "scale"), full = colour(transport);
    scale.style.background = `linear-gradient(to right, color-mix(in srgb, ${full} ${100 * PALEST}%, transparent), ${full})`;
    return element("span", "", scale, transport);
  };
  const amounts = item => [count(item.messages), bytes(item.bytes)], name = rank => rank ?? "another job";
  table("transports", ["Transport", "Pairs", "Messages", "Bytes"], heaviest(totals(pairs, pair => pair.transport)).map(total =>
    [key(total), count(sum(pairs, pair => pair.transport === total.transport)), ...amounts(total)]));
  table("pairs", ["Ranks", "Transport", "Messages", "Bytes"],
    pairs.slice(0, 12).map(pair => [`${name(pair.from)} → ${name(pair.to)}`, pair.transport, ...amounts(pair)]));
  const back = Object.assign(element("button", "", "Show all ranks"), { onclick: () => ((view = WHOLE_MAP), showTraffic()) });
  $("zoom").replaceChildren(
    least <= greatest ? `Shades run from ${format(least)} to ${format(greatest)}, on a logarithmic scale. ` : "No traffic. ",
    view.span > ZOOMED_CELLS ? "Click to zoom in. " : "", view === WHOLE_MAP ? "" : back);
}

// Returns the least and the greatest value of a cell.
function showMap(pairs, measure, format, heaviest) {
  const [left, top] = [48, 40], side = $("map").clientWidth - left - 8;
  const each = Math.ceil(view.span / MOST_CELLS), across = Math.ceil(view.span / each), width = side / across;
  const place = (rank, first) => (rank !== null && rank >= first && rank < first + view.span ? Math.floor((rank - first) / each) : NaN);
  const index = pair => place(pair.from, view.from) * across + place(pair.to, view.to);
  // The pairs come heaviest first, so a cell of several has the transport of the heaviest.
  const cells = new Map(heaviest(totals(pairs.filter(pair => index(pair) >= 0), index)).map(cell => [index(cell), cell]));
  const pen = surface("map", top + side + 2, (x, y) => {
    const [row, column] = [(y - top) / width, (x - left) / width].map(Math.floor);
    if (Math.min(row, column) < 0 || Math.max(row, column) >= across) return null;
    const [from, to, cell] = [view.from + row * each, view.to + column * each, cells.get(row * across + column)];
    const name = first => (each > 1 ? `${first}–${Math.min(first + each, report.size) - 1}` : first);
    const span = Math.max(ZOOMED_CELLS, Math.ceil(view.span / 4));
    const around = rank => Math.max(0, Math.min(rank - (span >> 1), report.size - span));
    return {
      tip: `${name(from)} → ${name(to)}\n` + (cell ? `${bytes(cell.bytes)} in ${plural(cell.messages, "message")}\n${cell.transport}` : "No traffic"),
      act: () => span < view.span && ((view = { from: around(from), to: around(to), span }), showTraffic()),
    };
  });
  const values = [...cells.values()].map(cell => cell[measure]), [greatest, least] = [values[0], values.at(-1)];
  const range = Math.log1p(greatest) - Math.log1p(least), gap = width >= 12 ? 1 : 0;
  const fills = Object.fromEntries(totals(pairs, pair => pair.transport).map(({ transport }) => [transport, colour(transport)]));
  pen.box(colour("empty"), left, top, side, side);
  for (const [at, cell] of cells) {
    const [x, y] = [left + (at % across) * width, top + Math.floor(at / across) * width];
    const shade = range ? PALEST + ((1 - PALEST) * (Math.log1p(cell[measure]) - Math.log1p(least))) / range : 1;
    pen.box(fills[cell.transport], x, y, width - gap, width - gap, shade);
    if (width >= 64) pen.text(format(cell[measure]), x + width / 2, y + width / 2, "center", colour(shade > 0.6 ? "card" : "ink"));
  }
  pen.text("From the rank on the left, to the rank on top", left + side / 2, 8);
  for (const at of ticks(across, width)) {
    pen.text(view.to + at * each, left + (at + 0.5) * width, top - 12);
    pen.text(view.from + at * each, left - 8, top + (at + 0.5) * width, "right");
  }
  return [least, greatest];
}

function showSizes() {
  const sizes = report.message_sizes, top = most(sizes, size => size.messages), whole = sum(sizes, size => size.messages);
  const range = least => (least > 1 ? `${bytes(least)} to under ${bytes(2 * least)}` : bytes(least));
  table("sizes", ["Size", "", "Messages", "Share"], sizes.map(({ least_bytes, messages }) =>
    [range(least_bytes), bar(top, { work: messages }), count(messages), percent(messages, whole)]));
}

for (const key of ["transport", "kind"]) {
  $(key).append(...[...new Set(report.traffic.map(flow => flow[key]))].sort().map(name => new Option(name)));
}
for (const key of ["measure", "transport", "kind"]) $(key).onchange = showTraffic;
$("order").onchange = showRanks;
Object.assign($("rank"), { max: report.size - 1, oninput: showCalls });
window.onresize = matchMedia("(prefers-color-scheme: dark)").onchange = () => (showRanks(), showTraffic());
[showSummary, showCalls, showSizes, showRanks, showTraffic].forEach(show => show());
document.body.dataset.drawn = "yes";
