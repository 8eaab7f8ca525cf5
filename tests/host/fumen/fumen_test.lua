local fumen = require("host.fumen")
local json = require("host.base.json")
local t = require("support.test")

local EXAMPLE = "v115@bhF8NexRYCAvxBAAvhAAAA"
local EXAMPLE_PAGES = {
  {
    board = { "######...." },
    piece = { name = "I", cells = { { 6, 0 }, { 7, 0 }, { 8, 0 }, { 9, 0 } } },
    comment = "ok",
  },
  { board = {}, comment = "ok" },
}
local T = { name = "T", cells = { { 3, 0 }, { 4, 0 }, { 4, 1 }, { 5, 0 } } }

t.test("reads and writes a known fumen", function()
  t.equal(fumen.decode(EXAMPLE), EXAMPLE_PAGES)
  t.equal(fumen.encode(EXAMPLE_PAGES), EXAMPLE)
  t.equal(fumen.encode({ {} }), "v115@vhAAgH")
  t.equal(fumen.decode("v110@7eAA4G"), { { board = {}, comment = "" } })
end)

t.test("finds it in links and pasted text", function()
  for _, pasted in ipairs({
    "https://example.org/?m115@bhF8NexRYCA?vxBAAvhAAAA#english.js",
    "https://example.org/#?d=d115%40bhF8NexRYCA%3FvxBAAvhAAAA&lng=ja",
    "\u{feff} v115@bhF8Nex\r\nRYCAvxBAA vhAAAA\u{a0}\n",
    '"' .. EXAMPLE .. '"',
    "“" .. EXAMPLE .. "”",
    "<https://example.org/?" .. EXAMPLE .. ">",
    "`" .. EXAMPLE .. "`, **or** so",
    "**" .. EXAMPLE .. "**",
    "[setup](https://example.org/?" .. EXAMPLE .. ")",
    "[example.org/?v115@bhF8Ne...](https://example.org/?" .. EXAMPLE .. ")",
    "[https://example.org/?" .. EXAMPLE .. " the setup]",
    '<a href="https://example.org/?' .. EXAMPLE .. '">setup</a>',
    "Try " .. EXAMPLE .. ". It works.",
    "Try " .. EXAMPLE .. " if you can, e.g. today!",
    "Try v115@bhF8NexRYC\nAvxBAAvhAAAA\nand tell me",
    "これ" .. EXAMPLE .. "です。DT砲",
    EXAMPLE .. "\nv115@vhAAgH",
  }) do
    t.equal(fumen.decode(pasted), EXAMPLE_PAGES, pasted)
  end
end)

t.test("says what is wrong with a damaged one", function()
  for pasted, cause in pairs({
    ["hello"] = "not a fumen",
    ["v115@"] = "page 1: it is cut short",
    [EXAMPLE:sub(1, -2)] = "page 2: it is cut short",
    ["v115@vhAAg!H"] = "foreign character, '!'",
    ["v115@vhAAgH-vhAAAA"] = "foreign character, '-'",
    ["v115@vhAAgH…"] = "foreign character, '…'",
    ["v115@vhAAg."] = "page 1: it is cut short",
    ["v115@vhAAgH\n" .. ("vhAAAA"):rep(5) .. "vh"] = "page 7: it is cut short",
    ["v115@AAuhAgH"] = "no such colour",
    ["v115@vhARAA"] = "outside the field",
    ["v115@" .. ("vh/" .. ("AAA"):rep(64)):rep(313)] = "limit of 20000 pages",
    [("x"):rep(fumen.MAX_BYTES + 1)] = "limit of 1024 KB",
  }) do
    t.fails(function()
      fumen.decode(pasted)
    end, cause)
  end
end)

t.test("a run that overshoots the field is cut, and leaves the next page alone", function()
  -- 220 cells unchanged, 6 grey, and then 220 unchanged or 40 grey where 14 are left.
  t.equal(fumen.decode("v115@bhF8bhAgH"), { { board = { "######...." }, comment = "" } })
  local grey = { board = { "##########" }, garbage = "##########", comment = "" }
  t.equal(
    fumen.decode("v115@bhF8n8AgHvhAAAA"),
    { grey, { board = {}, garbage = grey.garbage, comment = "" } }
  )
  -- A run of the whole field is followed by a count of pages wherever it starts.
  t.equal(#fumen.decode("v115@bhF8vhBAgHAAA"), 2)
end)

t.test("says what a fumen cannot hold", function()
  local tower = {}
  for i = 1, 24 do
    tower[i] = "#........."
  end
  for cause, page in pairs({
    ["10 cells wide"] = { board = { "####" } },
    ["23 rows high"] = { board = tower },
    ["list of rows"] = { board = "####" },
    ["one of I, L"] = { piece = { name = "P", cells = T.cells } },
    ["not the shape of S"] = { piece = { name = "S", cells = T.cells } },
    ["4 cells, not 0"] = { piece = { name = "S" } },
    ["whole numbers"] = { piece = { name = "S", cells = { { "1", 2 } } } },
    ["must be a string"] = { comment = 3 },
  }) do
    t.fails(function()
      fumen.encode({ {}, page })
    end, "page 2: ", cause)
  end
end)

t.test("a lock clears rows, then raises the garbage row, then mirrors", function()
  local first = {
    board = { "L.........", "###...####" },
    garbage = "SS.#######",
    piece = T,
    comment = "",
    rise = true,
    mirror = true,
  }
  local unchanged_page = "vhAAAA"
  local pages = fumen.decode(fumen.encode({ first }) .. unchanged_page)
  t.equal(pages, { first, { board = { ".....T...L", "#######.SS" }, comment = "" } })
  first.lock = false
  t.equal(fumen.decode(fumen.encode({ first }) .. unchanged_page)[2].board, first.board)
end)

t.test("a quiz advances as pieces lock", function()
  for before, after in pairs({
    ["#Q=[](T)LIJ"] = "#Q=[](L)IJ",
    ["#Q=[T](S)LI"] = "#Q=[S](L)I",
    ["#Q=[](S)TIJ"] = "#Q=[S](I)J",
    ["#Q=[O](S)TI"] = "#Q=[O](S)TI",
    ["#Q=[O](T)"] = "#Q=[](O)",
    ["#Q=[](T); well done"] = "welldone",
    ["#Q=not a quiz"] = "#Q=not a quiz",
  }) do
    local written = fumen.encode({ { piece = T, comment = before } })
    t.equal(fumen.decode(written .. "vhAAAA")[2].comment, after, before)
  end
end)

t.test("comments keep any text, and one that is too long is refused", function()
  local function through(comment)
    return fumen.decode(fumen.encode({ { comment = comment } }))[1].comment
  end
  t.equal(through("100% é 開幕 🎉 %41\n"), "100% é 開幕 🎉 %41\n")
  for character, most in pairs({ a = 4095, [" "] = 1365, ["開"] = 682 }) do
    t.equal(through(character:rep(most)), character:rep(most))
    t.fails(function()
      through(character:rep(most + 1))
    end, "page 1: this comment is too long")
  end
end)

t.test("the longest quiz can be played to its end, and a longer one is never cut", function()
  local pages, queue = {}, ("T"):rep(4076)
  for i = 1, #queue do
    pages[i] = { board = {}, piece = T, comment = "#Q=[](T)" .. queue:sub(i + 1) }
  end
  t.equal(fumen.decode(fumen.encode(pages)), pages)
  t.fails(function()
    fumen.encode({ { comment = "#Q=[](T)" .. queue } })
  end, "page 1: this quiz is too long")
end)

t.test("a position survives as a page", function()
  local position = { board = { "JJ..######" }, queue = { "T", "I", "O" }, hold = "S" }
  t.equal(fumen.position(fumen.decode(fumen.encode({ fumen.page(position) })), 1), position)
  t.equal(fumen.position(EXAMPLE_PAGES, 1), { board = { "######...." }, queue = { "I" } })
  t.equal(fumen.page({ queue = { "P5" } }).comment, "")
end)

t.test("random pages come back as they were written", function()
  local field = require("host.fumen.field")
  math.randomseed(5)
  local pages, board = {}, {}
  for i = 1, 300 do
    if i % 100 < 20 then
      board = { "Z........." }
      for y = 2, math.random(23) do
        board[y] = ("x"):rep(10):gsub(".", function()
          local at = math.random(9)
          return field.LETTERS:sub(at, at)
        end)
      end
    end
    local name = ({ "I", "L", "O", "Z", "T", "J", "S" })[math.random(7)]
    local cells = field.piece_cells(name, math.random(0, 3), math.random(2, 7), math.random(2, 20))
    local piece = { name = name, cells = cells }
    pages[i] = { board = board, piece = piece, comment = "page " .. i // 7, lock = false }
  end
  t.equal(fumen.decode(fumen.encode(pages)), pages)
end)

t.test("the command goes both ways", function()
  local decoded = t.luamino({ "fumen", "decode", EXAMPLE })
  t.equal(json.decode(decoded.out), { pages = EXAMPLE_PAGES })
  t.contains(decoded.out, '{"board":[],"piece":null,"comment":"ok"}')
  t.equal(t.luamino({ "fumen", "decode" }, EXAMPLE .. "\r\n").out, decoded.out)
  t.equal(t.luamino({ "fumen", "encode" }, "\u{feff}" .. decoded.out).out, EXAMPLE .. "\n")
  local broken = t.luamino({ "fumen", "encode" }, '{"pages":\n[}')
  t.equal(broken.status, 2)
  t.contains(broken.err, "standard input:2: ")
end)
