--- Random setups, from all the shipped definitions and the examples.
local Session = require("host.game.session")
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local files = require("luamino.files")
local system = require("luamino.system")

local ROOT = system.data_folder

local setups = { ids = {} }

local function add(kind, id)
  setups.ids[kind] = setups.ids[kind] or {}
  table.insert(setups.ids[kind], id)
end

for _, listing in ipairs(catalog.list()) do
  if listing.shipped then add(listing.kind, listing.id) end
end
local examples = assert(files.list(ROOT .. "/examples"))
table.sort(examples)
for _, name in ipairs(examples) do
  local path = ROOT .. "/examples/" .. name
  add(catalog.load(nil, path).kind, path)
end

local function pick(random, list)
  return list[random:integer(1, #list)]
end

local function one_in(random, count)
  return random:integer(1, count) == 1
end

setups.pick, setups.one_in = pick, one_in

local function handling(random)
  local function frames(most)
    return pick(random, { 0, random:integer(1, most), random:number() * most })
  end
  return {
    das = frames(20),
    arr = frames(5),
    dcd = frames(4),
    drop_guard = frames(10),
    sdf = pick(random, { 1, 20, 1 + 100 * random:number(), math.huge }),
    keep_charge = one_in(random, 2),
    initial_turn = one_in(random, 2),
    initial_hold = one_in(random, 2),
  }
end

--- Nil if a piece is too large, for the board or at its scale: the one reason to refuse a setup.
local function open(setup)
  local loaded, session = fault.catch(Session.new, setup, { start = false, print = error })
  if loaded then return session end
  local is_too_large = session.message:find("cells wide, and the board is")
    or session.message:find("is over 16 cells across")
  if not is_too_large then error(session) end
end

local function choose_parts(setup, random)
  for _, kind in ipairs({ "pieces", "rotation", "randomizer", "scoring" }) do
    setup[kind] = one_in(random, 4) and pick(random, setups.ids[kind]) or nil
  end
  setup.with = { one_in(random, 2) and ROOT .. "/tests/soak/lock_checks.lua" or nil }
  for _, id in ipairs(setups.ids.modifier) do
    if one_in(random, 6) then table.insert(setup.with, id) end
  end
  setup.handling = not one_in(random, 4) and handling(random) or nil
  setup.match, setup.options, setup.players, setup.rounds = nil, nil, nil, nil
  if not one_in(random, 8) then return end
  setup.match, setup.rounds, setup.players =
    pick(random, setups.ids.match), random:integer(1, 3), {}
  for i = 1, pick(random, { 2, 2, 2, 2, 3, random:integer(2, 8) }) do
    setup.players[i] = { handling = handling(random) }
  end
end

local function choose_options(offered, random)
  local options = {}
  for _, option in ipairs(offered) do
    if one_in(random, 2) then
      local values = option.choices
        or { option.min, option.max, random:integer(option.min, option.max) }
      options[option.name] = pick(random, values)
    end
  end
  return options
end

--- A session that is yet to be started. `setup` has the mode, and gains the rest.
function setups.open(setup, random)
  while true do
    choose_parts(setup, random)
    local session = open(setup)
    setup.options = session and choose_options(session.info.options, random)
    if session and next(setup.options) then
      session:close()
      session = open(setup)
    end
    if session then return session end
  end
end

--- Rows that lack only a well, so that even random keys clear some.
function setups.board(width, random)
  local gap = random:integer(1, math.min(width - 1, 4))
  local left, rows = random:integer(0, width - gap), {}
  for y = 1, random:integer(1, 4) do
    rows[y] = ("#"):rep(left) .. ("."):rep(gap) .. ("#"):rep(width - left - gap)
  end
  return rows
end

return setups
