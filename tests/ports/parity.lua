--- The games that must come out the same on every system, and their comparison with this build's.
local catalog = require("host.catalog")
local files = require("luamino.files")
local mods = require("host.mods")
local t = require("support.test")

local parity = {}

local KEPT = "tests/host/replay/kept"

local function game_of(listing, id)
  if listing.kind == "match" then
    return { "sim", id, "--bot", "beam", "--bot", "greedy", "--frames", "300" }
  end
  return { "sim", id, "--bot", "greedy", "--max-pieces", "30", "--frames", "3600" }
end

local function add_games(cases, mod, name_of)
  local problems = {}
  for _, listing in ipairs(catalog.of_mod(mod, problems)) do
    if listing.kind == "mode" or listing.kind == "match" then
      table.insert(cases, game_of(listing, name_of(listing)))
    end
  end
  t.equal(problems, {})
end

local function add_example(cases, name)
  local path = "examples/" .. name
  local mod, script = mods.open(t.root .. "/" .. path)
  if not mod then return end
  if script then return table.insert(cases, game_of(catalog.load(nil, mod:show(script)), path)) end
  add_games(cases, mod, function(listing)
    return path .. "/./" .. select(2, mods.split(listing.script))
  end)
end

--- Command lines, as lists of arguments, which each print a state with its hash: every kept replay,
--- a game of every shipped mode, match and example, and one that prints what C does with numbers.
--- Their paths start at the project's root, and lead into `examples` and `tests`.
function parity.cases()
  local cases = { { "sim", "tests/ports/numbers.lua" } }
  for _, name in ipairs(assert(files.list(t.root .. "/" .. KEPT))) do
    if name:find("%.replay$") then
      table.insert(cases, { "replay", "verify", KEPT .. "/" .. name })
    end
  end
  add_games(cases, mods.shipped, function(listing)
    return listing.id
  end)
  for _, name in ipairs(assert(files.list(t.root .. "/examples"))) do
    add_example(cases, name)
  end
  return cases
end

--- Makes the `run` of `parity.compare` for a program that a shell's command starts.
function parity.through(command)
  return function(cases)
    local results = {}
    for i, arguments in ipairs(cases) do
      local words = { "cd", t.quote(t.root), "&&", command }
      for _, word in ipairs(arguments) do
        table.insert(words, t.quote(word))
      end
      results[i] = t.shell(table.concat(words, " "))
    end
    return results
  end
end

--- Asserts that another build prints, byte for byte, what this one does. `run` takes the list of
--- cases, and returns a list with { status, out, err } for each.
function parity.compare(run)
  local cases = parity.cases()
  local ours, theirs = parity.through(t.quote(t.binary))(cases), run(cases)
  for i, arguments in ipairs(cases) do
    local name, want, got = table.concat(arguments, " "), ours[i], theirs[i]
    t.equal({ want.status, want.out:match('"hash":') }, { 0, '"hash":' }, name .. ": " .. want.err)
    t.equal(got.status, 0, name .. ": " .. got.err)
    t.equal(got.out, want.out, name)
    local their_lines = (got.err .. "\n"):gmatch("([^\n]*)\n")
    for line in (want.err .. "\n"):gmatch("([^\n]*)\n") do
      t.equal(their_lines(), line, name)
    end
    t.equal(their_lines(), nil, name)
  end
end

return parity
