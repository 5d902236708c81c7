// The page reads in full without this. It adds sorting, filtering, and what a cell opens.
const FEWEST_ROWS_TO_FILTER = 10;
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function element(tag, text = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

function numberIn(cell) {
  const text = cell.textContent.replace("~", "");
  if (text === "never") return Infinity;
  return text === "" ? Number.NaN : Number(text);
}

function compareCells(a, b) {
  const first = numberIn(a);
  const second = numberIn(b);
  if (Number.isNaN(first) || Number.isNaN(second)) {
    return a.textContent.localeCompare(b.textContent);
  }
  return (first > second) - (first < second);
}

function sortBy(table, heading) {
  const rises = heading.getAttribute("aria-sort") !== "ascending";
  const column = heading.cellIndex;
  const rows = [...table.tBodies[0].rows];
  for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", rises ? "ascending" : "descending");
  rows.sort((a, b) => compareCells(a.cells[column], b.cells[column]) * (rises ? 1 : -1));
  table.tBodies[0].append(...rows);
}

function addSorting(table) {
  for (const heading of table.tHead.querySelectorAll("th")) {
    const button = element("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}

// One cell of a heat map takes the Tab key, and the arrow keys move on from it.
function makeCurrent(table, cell) {
  for (const other of table.querySelectorAll('td[tabindex="0"]')) other.tabIndex = -1;
  if (cell) cell.tabIndex = 0;
}

function addFilter(table) {
  const input = element("input");
  input.type = "search";
  input.className = "filter";
  input.placeholder = "Filter the rows";
  input.setAttribute("aria-label", input.placeholder);
  input.addEventListener("input", () => {
    const wanted = input.value.toLowerCase();
    for (const row of table.tBodies[0].rows) {
      const searched = table.dataset.outcome ? row.cells[0] : row;
      row.hidden = !searched.textContent.toLowerCase().includes(wanted);
    }
    makeCurrent(table, table.querySelector("tr:not([hidden]) td[tabindex]"));
  });
  table.parentElement.before(input);
}

function oddsTable(outcome, pairs) {
  const table = element("table");
  const odds = pairs.split(" ").map((pair) => pair.split(":"));
  const likeliest = Math.max(...odds.map(([, chance]) => chance));
  table.className = "rows";
  table.insertRow().append(element("th", outcome), element("th", "chance"), element("td"));
  for (const [value, chance] of odds) {
    const bar = element("td");
    const percent = `${Number((100 * chance).toPrecision(12))}%`;
    bar.className = "bar";
    bar.appendChild(element("span")).style.width = `${(100 * chance) / likeliest}%`;
    table.insertRow().append(element("td", value), element("td", percent), bar);
  }
  return table;
}

function openCell(table, cell) {
  const details = document.getElementById("cell-details");
  const row = cell.parentElement.cells[0].textContent;
  const column = table.tHead.rows[0].cells[cell.cellIndex].textContent;
  const explanation = cell.querySelector("template");
  document.getElementById("cell-title").textContent = `${row}, ${column}: ${cell.textContent}`;
  details.replaceChildren();
  if (cell.dataset.odds) details.append(oddsTable(table.dataset.outcome, cell.dataset.odds));
  if (explanation) {
    details.append(element("p", "One hit, step by step, with no dice rolled:"));
    details.append(explanation.content.cloneNode(true));
  } else {
    details.append(element("p", "For the steps of this hit, run hitcalc explain on its row."));
  }
  document.querySelector("dialog").showModal();
}

function neighbour(table, cell, [down, across]) {
  const rows = [...table.tBodies[0].rows].filter((row) => !row.hidden);
  const found = rows[rows.indexOf(cell.parentElement) + down]?.cells[cell.cellIndex + across];
  return found?.matches("td") ? found : cell;
}

function addCells(table) {
  for (const cell of table.querySelectorAll("td")) {
    cell.tabIndex = -1;
    cell.addEventListener("focus", () => makeCurrent(table, cell));
    cell.addEventListener("click", () => openCell(table, cell));
    cell.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") openCell(table, cell);
      else if (MOVES[event.key]) neighbour(table, cell, MOVES[event.key]).focus();
      else return;
      event.preventDefault();
    });
  }
  makeCurrent(table, table.querySelector("td"));
}

for (const table of document.querySelectorAll("main table")) {
  addSorting(table);
  if (table.tBodies[0].rows.length >= FEWEST_ROWS_TO_FILTER) addFilter(table);
  if (table.dataset.outcome) addCells(table);
}

document.getElementById("close").addEventListener("click", () => {
  document.querySelector("dialog").close();
});
