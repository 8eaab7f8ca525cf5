local fumen = require("host.fumen")
local json = require("host.base.json")
local t = require("support.test")

local OPENER = "#####....#\n######...#\n#######..#\n######...#\n"
local NO_KICKS = [[return { kind = "rotation", extends = "srs", kicks = {
  default = { { 0, 0 } }, I = { { 0, 0 } } } }]]
local NO_KICKS_BY_LOGIC = [[return { kind = "rotation", extends = "srs",
  allow_kick = function(_, _, _, dx, dy) return dx == 0 and dy == 0 end }]]

local function run(...)
  local result = t.luamino({ ... })
  t.equal(result.status, 0, result.err)
  return (assert(json.decode(result.out)))
end

local function refused(part, ...)
  t.refused({ ... }, part)
end

local function ask(...)
  local lines, answers = {}, {}
  for i, request in ipairs({ ... }) do
    lines[i] = json.encode(request) .. "\n"
  end
  for line in t.luamino({ "query" }, table.concat(lines)).out:gmatch("[^\n]+") do
    answers[#answers + 1] = json.decode(line)
  end
  return table.unpack(answers)
end

t.test("perft gives the known counts, on either path", function()
  for depth, nodes in ipairs({ 17, 153, 5266, 188374, 3497187 }) do
    t.equal(run("perft", "--queue", "IOLJS", "--depth", depth).nodes, nodes)
  end
  t.equal(run("perft", "--queue", "i,o,l,j").nodes, 188374)
  t.equal(run("perft", "--queue", "T", "--width", 64).nodes, 2 * 62 + 2 * 63)
  t.equal(run("perft", "--queue", "T", "--depth", 0).nodes, 1)
  refused("the queue has 1", "perft", "--queue", "T", "--depth", 2)
  refused("no piece named 'Q'", "perft", "--queue", "Q")
end)

t.test("logic in a rotation system counts as the same tables would", function()
  local board = t.write("b.txt", "##........\n#.........\n#.########\n#..#######\n#.########\n")
  local function counts(rotation)
    local opener = t.write("opener.txt", OPENER)
    return {
      run("perft", "--queue", "T,S", "--board", board, "--rotation", rotation).nodes,
      run("solve", "--pattern", "*p4", "--board", opener, "--rotation", rotation, "--json").success,
    }
  end
  local by_tables, with_kicks = counts(t.write("a.lua", NO_KICKS)), counts("srs")
  t.equal(counts(t.write("b.lua", NO_KICKS_BY_LOGIC)), by_tables)
  assert(by_tables[1] < with_kicks[1] and by_tables[2] < with_kicks[2])
end)

t.test("a placement's inputs can be played", function()
  local board = { "##........", "#.........", "#.########", "#..#######", "#.########" }
  local answer = ask({ op = "placements", piece = "T", board = board })
  local triple
  for _, placement in ipairs(answer.placements) do
    if placement.cells[1][2] == 0 then triple = placement end
  end
  t.equal({ triple.state, triple.spin }, { 1, "full" })
  local path, inputs = t.write("b.txt", table.concat(board, "\n")), table.concat(triple.inputs, " ")
  t.equal(run("sim", "zen", "--board", path, "--queue", "T", "--do", inputs).lines, 3)
  t.equal(ask({ op = "perft", queue = { "T" }, board = board }).nodes, #answer.placements)
end)

t.test("bad queries are answered with errors", function()
  for _, answer in ipairs({
    ask(
      { op = "placements" },
      { op = "placements", piece = "T", flip = 1 },
      { op = "perft", queue = "T" },
      { op = "perft", queue = { 1 } },
      { op = "perft", queue = { "T" }, depth = 1.5 },
      { op = "perft", queue = { "T" }, depth = -1 },
      { op = "perft", queue = { "T" }, board = { "#" } }
    ),
  }) do
    t.equal(type(answer.error), "string")
  end
end)

t.test("the opener has its published rates", function()
  local path = t.write("b.txt", OPENER)
  for _, jobs in ipairs({ 1, 3 }) do
    local result = run("solve", "--board", path, "--pattern", "*p7", "--json", "--jobs", jobs)
    t.equal(result, { success = 514, total = 840 })
  end
  t.equal(
    t.luamino({ "solve", "--board", path, "--pattern", "*!" }).out,
    "514 of 840 queues (61.19%)\n"
  )
  t.equal(run("solve", "--board", path, "--pattern", "*p7", "--json", "--no-hold").total, 210)
end)

t.test("a board may be a field file, or a fumen with its own pattern", function()
  local rows = { "XXXXXXX___", "XXXXXXXXXX", "XXXXXXXXX_" }
  local file = t.write("f.txt", "# a comment\n 3 # lines\n" .. table.concat(rows, " # a row\n"))
  t.equal(run("solve", "--board", file, "--pattern", "[JSZ]p2;[IOT],O", "--json").success, 4)
  local page = {
    board = { "..####....", "..####...." },
    piece = { name = "O", cells = { { 8, 0 }, { 8, 1 }, { 9, 0 }, { 9, 1 } } },
    comment = "2 -p [OIT]p2 --hold avoid",
  }
  local code = fumen.encode({ page })
  t.equal(run("solve", "--board", code, "--json"), { success = 0, total = 6 })
  local saved = t.write("g.txt", "# mine\nhttps://fumen.zui.jp/?" .. code .. "#english.js\n")
  t.equal(
    run("solve", "--board", saved, "--pattern", "[OT],O,O", "--json"),
    { success = 1, total = 2 }
  )
end)

local function with_comment(board, comment)
  return fumen.encode({ { board = board, comment = comment } })
end

local function rate(board, ...)
  local result = run("solve", "--board", board, "--json", ...)
  return result.success .. "/" .. result.total
end

t.test("hard drops reach nothing that is under a roof, and tsoft lets T alone get there", function()
  local slot = t.write("slot.txt", "2\nXXXX___XXX\nXXXXX_XXXX\n")
  t.equal(rate(slot, "--pattern", "*", "--drop", "hard"), "1/7")
  -- Only a turn puts S here, and only a turn puts T under its roof, whose row the I then clears.
  local twist = t.write("twist.txt", "2\nXXXX__XXXX\nXXX__XXXXX\n")
  local spin = t.write("spin.txt", "3\nXXXX____XX\nXXX___XXXX\nXXXX_XXXXX\n")
  for drop, wanted in pairs({ soft = "1/1 1/1", hard = "0/1 0/1", ["T-Softdrop"] = "0/1 1/1" }) do
    local s = rate(twist, "--pattern", "S", "--drop", drop)
    t.equal(s .. " " .. rate(spin, "--pattern", "TI", "--no-hold", "--drop", drop), wanted, drop)
  end
  t.equal(rate(twist, "--queue", "S", "--drop", "hard", "--rotation", "ars"), "0/1")
  refused("--drop takes soft, hard", "solve", "--drop", "tsd")
end)

t.test("a comment's options do what the flags do, and a flag wins", function()
  local rows = { "#####....#", "######...#", "#######..#", "######...#" }
  local plain, seen = with_comment(rows, "An opener - try the T-spin"), {}
  for options, flags in pairs({
    ["--hold on -K SRS -th 2 -fc -1 -r no"] = {},
    ["-H off"] = { "--no-hold" },
    ["-d hard"] = { "--drop", "hard" },
    ["--dr=t_softdrop"] = { "--drop", "tsoft" },
  }) do
    local wanted = rate(plain, "--pattern", "*p4", table.unpack(flags))
    t.equal(rate(with_comment(rows, "4 -p *p4 " .. options)), wanted, options)
    assert(not seen[wanted], options)
    seen[wanted] = true
  end
  local contrary = with_comment(rows, "-c 999 -pp mine.txt -d tsd --kicks @jstris180")
  local flags = { "--lines", 4, "--pattern", "*p4", "--drop", "soft", "--rotation", "srs" }
  t.equal(rate(contrary, table.unpack(flags)), "514/840")
  t.equal(rate(with_comment(rows, "-p '[IO], *p3' -p T,*p3")):match("/%d+"), "/630")
  for options, named in pairs({
    ["--kicks @nokicks"] = "--kicks @nokicks, which is not supported",
    ["-d tsd"] = "-d tsd, which",
    ["--hold maybe"] = "--hold maybe, which",
    ["-r yes"] = "-r yes, which",
    ["-pp mine.txt"] = "-pp mine.txt, which",
    ["--mode tsd"] = "--mode, which",
    ["-d"] = "no value for -d",
  }) do
    refused(named, "solve", "--board", with_comment(rows, "4 " .. options))
  end
end)

t.test("a quiz gives the queue, and --page chooses the page", function()
  local o = { name = "O", cells = { { 4, 0 }, { 4, 1 }, { 5, 0 }, { 5, 1 } } }
  local code = fumen.encode({
    { board = { "######....", "######...." }, comment = "#Q=[L](T)L;then IO" },
    { board = { "####......", "####......" }, comment = "#Q=[](O)JJ", piece = o },
    { board = { "########..", "########.." }, comment = "#Q=[](*)" },
  })
  local function order(page)
    return run("solve", "--board", code, "--lines", 2, "--page", page, "--json").solutions[1].order
  end
  t.equal({ order(1), order(2) }, { { "L", "L" }, { "J", "J" } })
  t.equal(rate(code, "--lines", 2, "--page", 3), "1/7")
  t.equal(rate(code, "--lines", 2, "--pattern", "S,Z"), "0/1")
  refused("the fumen has 3 pages", "solve", "--board", code, "--page", 4)
  refused("--page needs a fumen", "solve", "--page", 1)
end)

t.test("`sim` and `solve` take the same files", function()
  local code = with_comment({ "######...." }, "#Q=[](I)T")
  for _, contents in ipairs({
    "\u{feff}# mine\r\n1 # line\r\nXXXXXX____\r\n",
    "1\n\nXXXXXX____ # the floor\n",
    "######....\n",
    "# from v115@vhAAgH\nhttps://example.org/#?d=" .. code .. " # a link\n",
    "My setup:\n<" .. code .. ">\n",
  }) do
    local path = t.write("f.txt", contents)
    t.equal(run("sim", "zen", "--board", path).board, { "######...." }, contents)
    t.equal(rate(path, "--lines", 1, "--pattern", "*"), "1/7", contents)
  end
  t.equal(run("sim", "zen", "--board", code).piece.name, "I")
  t.equal(run("sim", "zen", "--board", t.write("f.txt", "12##......\n")).board, { "####......" })
end)

t.test("solutions are drawn, differ, and do not depend on the threads", function()
  local path = t.write("b.txt", "######....\n######....\n")
  local found = run("solve", "--board", path, "--lines", 2, "--queue", "J,O,J", "--json")
  t.equal({ found.success, #found.solutions }, { 1, 1 })
  local solution = found.solutions[1]
  t.equal({ solution.order, solution.board }, { { "J", "J" }, { "######JJJJ", "######JJJJ" } })
  t.equal(fumen.decode(solution.fumen)[1].board, solution.board)
  t.contains(
    t.luamino({ "solve", "--board", path, "--lines", 2, "--queue", "J,O,J", "--no-hold" }).out,
    "no solutions"
  )
  local one = run("solve", "--queue", "TIOLJSZTIOL", "--limit", 40, "--jobs", 1, "--json")
  t.equal(#one.solutions, 40)
  t.equal(run("solve", "--queue", "TIOLJSZTIOL", "--limit", 40, "--jobs", 4, "--json"), one)
end)

t.test("any set and width can be solved", function()
  local set = t.write(
    "set.lua",
    [[return { kind = "pieces", pieces = {
    { name = "bar", shape = { "###" } }, { name = "duo", shape = { "##" } } } }]]
  )
  local function solve(...)
    return run("solve", "--pieces", set, "--width", 5, "--lines", 1, "--json", "--no-hold", ...)
  end
  t.equal(solve("--pattern", "*,*"), { success = 2, total = 4 })
  t.equal(solve("--queue", "duo,bar", "--limit", 1).solutions[1].board, { "ddbbb" })
end)

t.test("a puzzle that cannot be is refused with the reason", function()
  local path = t.write("b.txt", OPENER)
  refused("takes 3 pieces", "solve", "--board", path, "--pattern", "*p2")
  refused("22 cells to fill", "solve", "--board", path, "--lines", 5, "--pattern", "*p7")
  refused("above the 3 to clear", "solve", "--board", path, "--lines", 3, "--pattern", "*p7")
  refused("the limit is 256", "solve", "--lines", 40, "--pattern", "*p7")
  refused("the limit is 1000000000", "solve", "--pattern", ("*"):rep(11))
  refused("not both", "solve", "--pattern", "T", "--queue", "T")
  refused("needs pieces", "solve")
  refused("f.txt:3: this row has 3 cells", "solve", "--board", t.write("f.txt", "2\nXX__\nXX_\n"))
  refused("f.txt:2: ", "solve", "--board", t.write("f.txt", "\nv115@!!\n"))
  refused("p.txt:2: ", "solve", "--pattern-file", t.write("p.txt", "*p7\n[TT]\n"))
end)
