/** The codes whose names do not follow from the rules below. */
const ODD = new Map(
  Object.entries({
    Quote: "apostrophe",
    Backquote: "grave_accent",
    BracketLeft: "left_bracket",
    BracketRight: "right_bracket",
    MetaLeft: "left_super",
    MetaRight: "right_super",
    ContextMenu: "menu",
    IntlBackslash: "world_1",
    IntlRo: "ro",
    IntlYen: "yen",
    Convert: "henkan",
    NonConvert: "muhenkan",
    KanaMode: "katakana_hiragana",
    Lang1: "hangul",
    Lang2: "hanja",
    Lang5: "zenkaku_hankaku",
  }),
);

const PLAIN = new RegExp(
  "^(F\\d\\d?|Space|Comma|Minus|Period|Slash|Semicolon|Equal|Backslash|Escape|Enter|Tab|" +
    "Backspace|Insert|Delete|Page(Up|Down)|Home|End|(Caps|Scroll|Num)Lock|PrintScreen|Pause)$",
);

/**
 * The game's name for a key, from the `code` of its event. A key such as Mute has none.
 * @param {string} code
 */
export function keyName(code) {
  const plain = /^(?:Key|Digit|Arrow)(\w+)$/.exec(code)?.[1] ?? PLAIN.exec(code)?.[0];
  if (plain) return plain.replace(/(?<=[a-z])[A-Z]/, "_$&").toLowerCase();
  const pad = /^Numpad(\d|Decimal|Divide|Multiply|Subtract|Add|Enter|Equal)$/.exec(code);
  if (pad) return `kp_${pad[1]}`.toLowerCase();
  const modifier = /^(Shift|Control|Alt)(Left|Right)$/.exec(code);
  return modifier ? `${modifier[2]}_${modifier[1]}`.toLowerCase() : ODD.get(code);
}
