"use strict";
/* exported showCalculator */

/**
 * @typedef {object} Field
 * @property {string} caption
 * @property {string} title
 * @property {string} unit
 * @property {"number" | "date" | "category" | "text"} kind
 * @property {string} start
 * @property {string} hint
 * @property {number[]} reads the positions of the values that it sets
 * @property {{text: string, label: string, values: number[]}[] | null} choices
 * @property {number[] | null} blanks the values that a blank sets, if one is allowed
 * @property {string} ifBlank
 * @property {number[][] | null} missing ranges of codes such as 9999
 * @property {boolean} positive its logarithm is taken
 * @property {number[] | null} range the least and greatest value in training
 * @property {string} outside
 * @property {{text: string, whole?: boolean}[] | null} sought what each read looks for in free text
 * @property {string[] | null} missingWords
 *
 * @typedef {object} Formula an input that is worked out from the fields
 * @property {number} at the position of its value
 * @property {string} title
 * @property {string} unit
 * @property {string} kind
 * @property {string[] | null} levels
 * @property {number[]} range
 * @property {string} outside
 * @property {string} filled
 * @property {string} lacking
 *
 * @typedef {object} Reply what a field holds
 * @property {number} place the number, or the choice's position
 * @property {string} words
 * @property {number[] | null} values which are null if it cannot be used
 * @property {string} notice
 *
 * @typedef {object} Model
 * @property {Field[]} fields
 * @property {Formula[] | null} formulas
 * @property {{First: number, Second: number, Choice: number, Slope: number, Low: number, High: number}[] | null} gaps
 * @property {string} gapCaution
 * @property {{name: string, chance: string, prediction: string}[]} classes
 * @property {number[]} weights
 * @property {number[] | null} covariance
 *
 * @typedef {{score: number, probability: number, prediction: number, shares: number[], results: number[]}} Answer
 * @typedef {(values: number[], weights: number[]) => Answer} Compute which also sets the values of the formulas
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
function add(parent, tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {number} p */
function percent(p) {
  if (p < 0.0005) return "<0.1%";
  return p >= 0.9995 ? ">99.9%" : (100 * p).toFixed(1) + "%";
}

/** @param {string} text */
function readDate(text) {
  if (!/^\d{4}-\d\d-\d\d([ T]|$)/.test(text)) return NaN;
  const time = Date.parse(text.length > 10 ? text.replace(" ", "T") + "Z" : text);
  // Browsers take 30 February for a day in March.
  const exists = !Number.isNaN(time) && new Date(time).toISOString().startsWith(text.slice(0, 10));
  return exists ? time / 864e5 : NaN;
}

/**
 * Returns a typed number or date, or else what is wrong with it.
 * @param {Field} field
 * @param {string} text
 * @returns {number | string}
 */
function readNumber(field, text) {
  if (field.kind === "date") {
    const days = readDate(text);
    return Number.isNaN(days) ? "Type a date such as 2024-12-31." : days;
  }
  const plain = text.replace(",", ".").replace("\u2212", "-");
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text.replace("\u2212", "-"))) return `Type ${plain} or ${text.replace(",", "")}.`;
  const value = /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : "This is not a number.";
}

/**
 * Takes out the differences of spacing, width and letter case.
 * @param {string} text
 */
function folded(text) {
  const narrow = text.replace(/[\uff01-\uff9f]+/g, (wide) => wide.normalize("NFKC")).normalize("NFC");
  const letters = [...narrow.replace(/[\s\u0085\u200b]+/g, " ").trim()];
  const capitals = letters.map((letter) => ([...letter.toUpperCase()].length === 1 ? letter.toUpperCase() : letter));
  return capitals.map((letter) => [...letter.toLowerCase()][0]).join("");
}

/**
 * @param {Field} field
 * @param {string} text
 * @returns {Reply}
 */
function readText(field, text) {
  const cell = folded(text);
  if ((field.missingWords ?? []).includes(cell)) {
    return { place: NaN, words: "blank", values: field.blanks, notice: field.blanks ? "" : "A value is needed." };
  }
  const values = (field.sought ?? []).map((part) => Number(part.whole ? cell === part.text : cell.includes(part.text)));
  return { place: NaN, words: text, values, notice: "" };
}

/**
 * @param {Field} field
 * @param {string} text
 * @returns {Reply}
 */
function readTyped(field, text) {
  if (field.kind === "text") return readText(field, text);
  const place = text === "" ? NaN : readNumber(field, text);
  if (typeof place === "string") return { place: NaN, words: text, values: null, notice: place };
  if (text === "" || (field.missing ?? []).some(([low, high]) => place >= low && place <= high)) {
    const needed = text === "" ? "A value is needed." : `${text} stands for a missing value, and a value is needed.`;
    return { place: NaN, words: "blank", values: field.blanks, notice: field.blanks ? "" : needed };
  }
  if (field.positive && place <= 0) return { place, words: text, values: null, notice: "This must be above 0." };
  const notice = isOutside(field, place) ? `Outside the data: ${field.hint}.` : "";
  return { place, words: `${text} ${field.unit}`.trim(), values: field.reads.map(() => place), notice };
}

/**
 * @param {Field | Formula} field
 * @param {number} value
 */
function isOutside(field, value) {
  return field.range !== null && (value < field.range[0] || value > field.range[1]);
}

/**
 * @param {Element} label
 * @param {Field} field
 * @returns {() => Reply}
 */
function addChoices(label, field) {
  const choices = field.choices ?? [];
  const select = add(label, "select");
  for (const choice of choices) add(select, "option", choice.label).value = choice.text;
  select.value = field.start;
  return () => {
    const choice = choices.at(select.selectedIndex);
    const isMade = select.selectedIndex >= 0 && choice !== undefined;
    return { place: select.selectedIndex, words: choice?.label ?? "", values: isMade ? choice.values : null, notice: "" };
  };
}

/**
 * Adds a field to the form, and returns the function that reads it.
 * @param {Element} form
 * @param {Field} field
 * @returns {() => Reply}
 */
function addField(form, field) {
  const label = add(form, "label");
  const texts = [field.caption, ...(field.choices ?? []).map((choice) => choice.label)];
  label.classList.toggle("long", texts.some((text) => text.length > 28));
  add(label, "span", field.caption);
  if (field.choices) return addChoices(label, field);
  const input = add(label, "input");
  const help = add(label, "small");
  input.value = field.start;
  // A phone's decimal keypad may lack the minus sign.
  input.inputMode = field.kind === "number" && field.range && field.range[0] >= 0 ? "decimal" : "text";
  return () => {
    const reply = readTyped(field, input.value.trim());
    help.textContent = reply.notice || [field.hint, field.ifBlank].filter(Boolean).join(". ");
    label.classList.toggle("unsure", reply.notice !== "");
    return reply;
  };
}

/**
 * Says why an answer is less sure than its interval tells.
 * @param {Model} model
 * @param {Reply[]} replies
 * @param {number[]} values
 * @param {number[]} results each formula's own, before any filling
 */
function cautionsFor(model, replies, values, results) {
  const outside = model.fields.map((field, at) => isOutside(field, replies[at].place));
  const cautions = model.fields.filter((_, at) => outside[at]).map((field) => field.outside);
  (model.formulas ?? []).forEach((formula, i) => {
    if (Number.isNaN(results[i])) cautions.push(formula.filled);
    else if (!formula.levels && isOutside(formula, values[formula.at])) cautions.push(formula.outside);
  });
  for (const gap of model.gaps ?? []) {
    const pair = [gap.First, gap.Second];
    const [first, second] = pair.map((at) => replies[at].place);
    const rest = second - gap.Slope * first;
    const holds = (gap.Choice < 0 || first === gap.Choice) && rest >= gap.Low && rest <= gap.High;
    if (holds && !pair.some((at) => outside[at])) {
      const words = pair.flatMap((at) => [model.fields[at].title, replies[at].words]);
      cautions.push(model.gapCaution.replace(/%s/g, () => words.shift() ?? ""));
    }
  }
  return cautions;
}

/**
 * @param {Formula} formula
 * @param {number} value
 */
function workedOut(formula, value) {
  if (formula.levels) return `${formula.title} is ${formula.levels[value]}`;
  if (formula.kind === "date") return `${formula.title} is ${new Date(value * 864e5).toJSON()?.slice(0, 10)}`;
  return `${formula.title} is ${Math.abs(value) < 1000 ? Number(value.toPrecision(4)) : Math.round(value)} ${formula.unit}`.trim();
}

/** @param {number} p */
function frequency(p) {
  const count = Math.round(100 * p);
  if (count === 0) return "Fewer than 1";
  return count === 100 ? "More than 99" : `About ${count}`;
}

/**
 * The score is linear in the weights, so a weight of 1 alone gives the value of its term.
 * @param {Model} model
 * @param {Compute} compute
 * @param {number[]} values
 * @param {number[]} covariance
 */
function scoreMargin(model, compute, values, covariance) {
  const terms = model.weights.map((_, i) => compute(values, model.weights.map((_, j) => Number(i === j))).score);
  const variance = covariance.reduce((sum, entry, at) => sum + entry * terms[at % terms.length] * terms[Math.floor(at / terms.length)], 0);
  return 1.959963984540054 * Math.sqrt(Math.max(0, variance));
}

/**
 * @param {HTMLElement} output
 * @param {Model} model
 * @param {Compute} compute
 * @param {Reply[]} replies
 */
function showAnswer(output, model, compute, replies) {
  /** @type {number[]} */
  const values = [];
  model.fields.forEach((field, at) => field.reads.forEach((read, i) => {
    values[read] = replies[at].values?.[i] ?? NaN;
  }));
  const answer = compute(values, model.weights);
  const faulty = model.fields.filter((_, at) => replies[at].values === null).map((field) => field.title);
  const formulas = model.formulas ?? [];
  const lacking = formulas.find((formula) => Number.isNaN(values[formula.at]))?.lacking;
  const isUsable = faulty.length === 0 && lacking === undefined && answer.prediction >= 0;
  const cautions = isUsable ? cautionsFor(model, replies, values, answer.results) : [];
  output.replaceChildren();
  output.dataset.probability = String(isUsable ? answer.probability : NaN);
  output.dataset.prediction = isUsable ? model.classes[answer.prediction].name : "";
  output.classList.toggle("unsure", !isUsable || cautions.length > 0);
  if (!isUsable) {
    const otherwise = lacking ?? "These values give no answer.";
    add(output, "p", faulty.length > 0 ? `Correct ${faulty.join(", ")} to get an answer.` : otherwise);
    return;
  }
  const named = answer.shares.length > 0 ? answer.prediction : 1;
  const headline = add(output, "p");
  add(headline, "strong", percent(answer.probability));
  headline.append(` ${model.classes[named].chance}`);
  add(output, "progress").value = answer.probability;
  if (cautions.length > 0) add(output, "small", `Less sure than it looks. ${cautions.slice(0, 2).join(" ")}`);
  else add(output, "span", `${frequency(answer.probability)} in 100 cases like this one.`);
  if (model.covariance) {
    const margin = scoreMargin(model, compute, values, model.covariance);
    const [low, high] = [margin, -margin].map((shift) => percent(1 / (1 + Math.exp(shift - answer.score))));
    add(output, "span", `It could be from ${low} to ${high} (95% interval).`);
  }
  const others = answer.shares.map((share, at) => ({ share, at })).filter(({ at }) => at !== named);
  for (const { share, at } of others.sort((a, b) => b.share - a.share)) {
    add(output, "span", `${percent(share)} ${model.classes[at].chance}`);
  }
  if (others.length === 0) add(output, "span", `${model.classes[answer.prediction].prediction}.`);
  const known = formulas.filter((_, i) => !Number.isNaN(answer.results[i]));
  const worked = known.map((formula) => workedOut(formula, values[formula.at]));
  if (worked.length > 0) add(output, "span", `Worked out: ${worked.join("; ")}.`);
}

/**
 * @param {Model} model
 * @param {Compute} compute
 */
function showCalculator(model, compute) {
  const form = /** @type {HTMLElement} */ (document.getElementById("fields"));
  const output = /** @type {HTMLElement} */ (document.getElementById("answer"));
  const readers = model.fields.map((field) => addField(form, field));
  const update = () => {
    showAnswer(output, model, compute, readers.map((read) => read()));
    uncover();
  };
  // The answer stays in view, and grows with a caution. The field with the focus must stay clear of it.
  const uncover = () => {
    const field = document.activeElement?.closest("label")?.getBoundingClientRect();
    const card = output.getBoundingClientRect();
    if (field && field.right > card.left && field.top < card.bottom) scrollBy(0, field.top - card.bottom - 8);
  };
  form.addEventListener("focusin", () => setTimeout(uncover));
  addEventListener("resize", uncover);
  form.addEventListener("input", update);
  form.addEventListener("change", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  update();
}
