// The grammars that `cartwright new` writes, in VS Code's own TextMate engine.
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");
const { newProject } = require("./support");

const extension = `${newProject("rpg", "grammar")}/.vscode/extensions/cartwright`;
const { grammars } = JSON.parse(fs.readFileSync(`${extension}/package.json`)).contributes;
const registry = new textmate.Registry({
  onigLib: oniguruma.loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => oniguruma),
  loadGrammar: async (scope) =>
    JSON.parse(fs.readFileSync(`${extension}/${grammars.find((grammar) => grammar.scopeName === scope).path}`)),
});

// Gives the innermost scope of each piece of the text, less the language's name.
async function scopes(language, text) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  const found = {};
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const token of tokens) {
      found[line.slice(token.startIndex, token.endIndex)] = token.scopes.at(-1).replace(`.${language}`, "");
    }
    state = ruleStack;
  }
  return found;
}

async function expectScopes(language, text, expected) {
  const found = await scopes(language, text);
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((piece) => [piece, found[piece]])), expected);
}

test("scripts", () => expectScopes("cws", String.raw`
on talk shop.win if not has łąka_set { # why
    say "a # {ada}\p \"" ; wait 1.5s
    say "unclosed
    move give-up to inn.go
} proc greet { let n = 2d6 + settler }`, {
  on: "storage.type", talk: "storage.modifier", "shop.win": "variable.other", if: "keyword.control",
  not: "keyword.operator.word", has: "support.type.question", łąka_set: "variable.other",
  "# why": "comment.line.number-sign", "a # ": "string.quoted.double", "{ada}": "variable.other.placeholder",
  '\\"': "constant.character.escape", "1.5s": "constant.numeric", move: "support.function", "give-up": "variable.other",
  to: "constant.language", greet: "entity.name.function", "2d6": "constant.numeric", settler: "variable.other",
}));

test("playtests", () => expectScopes("play", `
repeat 3 { press up+b; walk to inn.wait } # why
  expect text "a; seed" `, {
  repeat: "keyword.control", 3: "constant.numeric", press: "keyword.control", up: "constant.language",
  walk: "keyword.control", to: "constant.language", "inn.wait": "variable.other", "# why": "comment.line.number-sign",
  expect: "keyword.control", text: "constant.language", "a; seed": "string.quoted.double",
}));

test("every row of the statement tables", async () => {
  const folder = "gb/rpg/rules/script/statements";
  const tables = fs.readdirSync(folder).map((name) => fs.readFileSync(`${folder}/${name}`, "utf8")).join("");
  const words = [...tables.matchAll(/^[A-Z]+\(\w+, "([a-z_]+)/gm)].map((match) => match[1]);
  assert.ok(words.length > 50);
  for (const word of words) assert.match((await scopes("cws", word))[word], /^(keyword|support)\./, word);
});
