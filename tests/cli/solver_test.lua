-- `path`, `cover`, `setup`, lists of boards and kick files.
local fumen = require("host.fumen")
local json = require("host.base.json")
local t = require("support.test")

local ROWS = { "#####....#", "######...#", "#######..#", "######...#" }
local OPENER = fumen.encode({ { board = ROWS } })

local function output(arguments, input)
  local result = t.luamino(arguments, input)
  t.equal({ result.status, result.err }, { 0, "" })
  return result.out
end

local function run(command, ...)
  return (assert(json.decode(output({ command, "--json", ... }))))
end

local function refused(part, ...)
  t.refused({ ... }, part)
end

local function count(text, pattern)
  return (select(2, text:gsub(pattern, "")))
end

t.test("path lists every solution, and the fewest that serve the same queues", function()
  local all = run("path", "--board", OPENER, "--pattern", "*p4")
  t.equal({ all.success, all.total, all.found, #all.solutions }, { 514, 840, 18, 18 })
  local fewest = run("path", "--board", OPENER, "--pattern", "*p4", "--minimal", "--split")
  t.equal({ #fewest.solutions, fewest.proven }, { 16, true })
  local lines = {}
  for i, solution in ipairs(fewest.solutions) do
    lines[i] = solution.fumen
  end
  local covered =
    run("cover", "--pattern", "*p4", "--boards", t.write("a", table.concat(lines, "\n")))
  t.equal({ covered.any, covered.every, covered.total }, { 514, 0, 840 })
  for i, solution in ipairs(fewest.solutions) do
    t.equal(covered.fumens[i].success, solution.success)
  end
end)

t.test("path prints CSV by solution or by queue, or one fumen", function()
  local function path(...)
    return output({ "path", "--board", OPENER, "--pattern", "*p4", ... })
  end
  t.equal(count(path("--csv"), "\nv115@[^,]+,%u%u%u,%d+,840,[%d.]+\r"), 18)
  local by_queue = path("--csv", "--by-queue")
  t.equal({ count(by_queue, "\n%u+,0,\r"), count(by_queue, "\n%u+,%d,v115@") }, { 326, 514 })
  t.equal(#fumen.decode(path("--fumen")), 18)
  t.contains(path("--minimal"), "16 of 18 solutions, for 514 of 840 queues (61.19%)")
  t.equal(run("path", "--board", OPENER, "--pattern", "OOO", "--minimal").solutions, {})
  refused("it takes 3 pieces", "path", "--board", OPENER, "--pattern", "*p2")
  refused("the limit is 5000000 queues", "path", "--pattern", "*p7,*p7,I,I", "--lines", 6)
end)

t.test("a piece's name stays text in a spreadsheet", function()
  local set = [[return { kind = "pieces", pieces = { { name = "=A1", shape = { "##", "##" } } } }]]
  local flags = { "--pieces", t.write("a.lua", set), "--width", 4, "--lines", 2, "--csv" }
  local out = output({ "path", "--pattern", "=A1,=A1", table.unpack(flags) })
  t.contains(out, "\n'====/====,'=A1 =A1,1,1,100")
end)

t.test("cover follows the order that a stack needs, in some pages or in a mirror", function()
  local l = { name = "L", cells = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 2, 1 } } }
  local o = { name = "O", cells = { { 0, 1 }, { 1, 1 }, { 0, 2 }, { 1, 2 } } }
  local code = fumen.encode({
    { board = {}, piece = l },
    { board = { "..L.......", "LLL......." }, piece = o },
  })
  local out = output({ "cover", code, "--pattern", "[JLO]p2", "--csv", "--mirror", "--no-hold" })
  t.contains(out, code .. "#mirror\r\n", "\nLO,O,X\r", "\nJO,X,O\r", "\nOL,X,X\r")
  t.equal(run("cover", code, "--pattern", "[JLO]p2").any, 2)
  t.equal(run("cover", code .. "#2:", "--pattern", "[JLO]p2").any, 4)
  refused("fumen 1: it has 2 pages", "cover", code .. "#2:3", "--pattern", "*")
  refused("fumen 2: no page places a piece", "cover", code, OPENER, "--pattern", "*")
  local twice = fumen.encode({ { board = {}, piece = l }, { board = {}, piece = l } })
  refused("the L of page 2 does not fit", "cover", twice, "--pattern", "*")
end)

t.test("setup reads a shape from a fumen's colours or from a field file", function()
  local function boards(...)
    local found = {}
    for i, solution in ipairs(run("setup", "--pattern", "[LO]!", ...).solutions) do
      found[i] = table.concat(solution.board, "/"):gsub("%.%.%.%.%.%.", "")
    end
    table.sort(found)
    return found
  end
  local code = fumen.encode({ { board = { "OOO.......", "OOO.......", "III#......" } } })
  local wanted = { "..L./LLL#", ".LL./OOL./OOL#" }
  local found = boards("--board", code, "--fill", "i", "--margin", "yellow")
  local file = t.write("a", "\u{feff}# A shape\r\n3\r\n..._______\r\n+++_______\r\n***X______\r\n")
  t.equal(found, wanted)
  t.equal(boards("--board", file), found)
  t.equal(boards("--board", file, "--use", 1), { "..L./LLL#" })
  refused("as in --fill I", "setup", "--board", code, "--pattern", "*")
  refused(
    "no cell of the board is marked T",
    "setup",
    "--board",
    code,
    "--fill",
    "T",
    "--pattern",
    "*"
  )
end)

t.test("setup can leave out what has holes once full rows have gone", function()
  local function found(rows, ...)
    return run("setup", "--board", t.write("a", rows), "--pattern", "S", ...).found
  end
  t.equal({ found("_**_\n**__"), found("_**_\n**__", "--no-holes") }, { 1, 0 })
  t.equal(found("X**X\n**__", "--no-holes"), 1)
end)

t.test("solve takes a fumen to a line, and goes on after a bad one", function()
  local own = fumen.encode({ { board = ROWS, comment = "4 -H avoid" } })
  local list = ("\u{feff}# Openers\r\n%s\r\n\r\n=v115@vh\r\n%s\r\n"):format(OPENER, own)
  local held = run("solve", "--board", own, "--pattern", "*p4")
  for source, name in pairs({ [t.write("list", list)] = "list", ["-"] = "standard input" }) do
    local result = t.luamino({ "solve", "--boards", source, "--pattern", "*p4", "--csv" }, list)
    t.equal(result.status, 2)
    t.contains(result.err, name .. ":4: ")
    t.contains(result.out, OPENER .. ",514,840,61.19\r\n'=v115@vh,,,\r\n" .. own)
    t.contains(result.out, (",%d,210,"):format(held.success))
  end
  refused("there is no fumen", "solve", "--boards", t.write("none", "\n"), "--pattern", "*p4")
end)

--- SRS as a kick file. A kick is the difference between two states' offsets.
local function srs_lines()
  -- stylua: ignore
  local offsets = {
    L = { N = { 0,0, 0,0, 0,0, 0,0, 0,0 }, E = { 0,0, 1,0, 1,-1, 0,2, 1,2 },
          S = { 0,0, 0,0, 0,0, 0,0, 0,0 }, W = { 0,0, -1,0, -1,-1, 0,2, -1,2 } },
    I = { N = { 0,0, -1,0, 2,0, -1,0, 2,0 }, E = { -1,0, 0,0, 0,0, 0,1, 0,-2 },
          S = { -1,1, 1,1, -2,1, 1,0, -2,0 }, W = { 0,1, 0,1, 0,1, 0,-1, 0,2 } },
    O = { N = { 0,0 }, E = { 0,-1 }, S = { -1,-1 }, W = { -1,0 } },
  }
  local lines = {}
  for piece in ("LIOJSTZ"):gmatch(".") do
    for from, to in ("NE ES SW WN NW WS SE EN"):gmatch("(%u)(%u)") do
      local own, value = offsets[piece], offsets[piece] and "" or "&L." .. from .. to
      for i = 1, own and #own.N or 0, 2 do
        value = value
          .. ("(%+d, %d)"):format(own[from][i] - own[to][i], own[from][i + 1] - own[to][i + 1])
      end
      lines[#lines + 1] = ("%s.%s%s=%s"):format(piece, from, to, value)
    end
  end
  return lines
end

t.test("a kick file turns pieces as it says, however it was saved", function()
  local board = t.write("caves", "##..##..##\n#...#...##\n#.###..###\n#..##.####\n#.########")
  local function nodes(rotation)
    return json.decode(
      output({ "perft", "--board", board, "--queue", "TILS", "--rotation", rotation })
    ).nodes
  end
  local clean, wanted = table.concat(srs_lines(), "\n"), nodes("srs")
  local saved = "\u{feff}! Mine\r\n\r\n" .. clean:lower():gsub("=", " : "):gsub("\n", " \r\n")
  t.equal(nodes(t.write("a.properties", clean)), wanted)
  t.equal(nodes(t.write("b.PROPERTIES", (saved:gsub("%)%(", ")\\\r\n  (@", 3)))), wanted)
  local unkicked = t.write("c.properties", (clean:gsub("%)%([^\n]*", ")")))
  assert(nodes(unkicked) < wanted)
  assert(run("solve", "--board", OPENER, "--pattern", "*p4", "--rotation", unkicked).success < 514)
end)

t.test("a mistake in a kick file is named with its line", function()
  for line, message in pairs({
    ["L.NX=(0,0)"] = ":3: 'L.NX' is no turn",
    ["L.SW=(0,0)(1;2)"] = ":3: '(1;2)' is no kick",
    ["L.SW="] = ":3: there are no kicks",
    ["L.SW=(0,99999999999999999999)"] = ":3: a kick moves a piece by at most 63",
    ["L.SW=&L.NS"] = ":3: the file does not define L.NS",
    ["L.SW=&J.SW"] = "leads back to this line",
    ["# Gone"] = "does not define L.SW",
  }) do
    local lines = srs_lines()
    lines[3] = line
    refused(
      message,
      "perft",
      "--queue",
      "T",
      "--rotation",
      t.write("a.properties", table.concat(lines, "\n"))
    )
  end
  local file = t.write("a.properties", table.concat(srs_lines(), "\n"))
  refused("no line for I.NS", "solve", "--pattern", "*p7,*p4", "--rotation", file, "--drop", "180")
  refused(
    "is for tetrominoes",
    "perft",
    "--queue",
    "T",
    "--rotation",
    file,
    "--pieces",
    "pentominoes"
  )
end)

t.test("a comment can name one of our rotation systems, but no file", function()
  local function with_kicks(name)
    return fumen.encode({ { board = ROWS, comment = "4 -p *p4 --kicks " .. name } })
  end
  local wanted = run("solve", "--board", OPENER, "--pattern", "*p4", "--rotation", "nes")
  assert(wanted.success ~= 514)
  t.equal(run("solve", "--board", with_kicks("@NES")), wanted)
  t.equal(run("path", "--board", with_kicks("kicks/nes.properties")).success, wanted.success)
  local file = t.write("mine.properties", table.concat(srs_lines(), "\n"))
  refused("which is not supported", "solve", "--board", with_kicks(file))
end)
