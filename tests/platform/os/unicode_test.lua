-- Text is converted, measured and split alike on every system.
local t = require("support.test")
local unicode = require("luamino.unicode")

t.test("UTF-16 is read in either byte order", function()
  t.equal(unicode.from_utf16("\xff\xfea\0\xe5\x65\x3d\xd8\0\xde"), "a日😀")
  t.equal(unicode.from_utf16("\xfe\xff\0a\x65\xe5\xd8\x3d\xde\0"), "a日😀")
  t.equal(unicode.from_utf16("\xff\xfe" .. ("\xe5\x65"):rep(9999)), ("日"):rep(9999))
  t.equal(unicode.from_utf16("\xff\xfe"), "")
end)

t.test("damaged UTF-16 is refused", function()
  for _, bytes in ipairs({ "a", "a\0b", "\x3d\xd8", "\x3d\xd8a\0", "\0\xdea\0" }) do
    t.equal(unicode.from_utf16("\xff\xfe" .. bytes), nil)
  end
end)

t.test("letters of any script change case, and other bytes stay", function()
  t.equal(unicode.upper("été дом 日本\xff\0a"), "ÉTÉ ДОМ 日本\xff\0A")
  t.equal(unicode.lower("ÉTÉ ДОМ\xe9"), "été дом\xe9")
end)

t.test("a grapheme is what a reader takes for one character", function()
  local parts = {
    "\xff",
    "e\u{301}",
    "🇯🇵",
    "🇰🇷",
    "👩\u{200d}💻",
    "\xe9",
    "\u{1112}\u{1161}",
    "\0",
    "a",
  }
  t.equal(unicode.graphemes(table.concat(parts)), parts)
  t.equal(unicode.graphemes(""), {})
end)

t.test("characters have a terminal's widths", function()
  for width, characters in pairs({
    [-1] = "\27\u{9b}\u{2028}\u{378}",
    [0] = "\u{301}\u{200b}\u{1161}",
    [1] = "aéｱ█\u{903}",
    [2] = "日한Ａ😀⌚",
  }) do
    for _, code in utf8.codes(characters) do
      t.equal(unicode.width(code), width, ("U+%04X"):format(code))
    end
  end
end)
