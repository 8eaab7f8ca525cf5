--- Random setups, from all the shipped definitions and the examples.
local Session = require("host.game.session")
local campaigns = require("host.records.campaigns")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local suited = require("host.play.suited_bot")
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

--- What the seeds take in turn: each mode, each stage of a campaign, and each match.
local subjects = {}
for _, id in ipairs(setups.ids.mode) do
  table.insert(subjects, { mode = id })
end
for _, id in ipairs(setups.ids.campaign) do
  local campaign = campaigns.load(id)
  for number, stage in ipairs(campaign.stages) do
    table.insert(subjects, campaigns.setup(campaign, number))
    add("stage", stage.id)
  end
end
for _, id in ipairs(setups.ids.match) do
  table.insert(subjects, { match = id })
end

--- So many seeds take every subject once.
setups.LAP = #subjects

--- A seed's subject, and whether bots play it. They do in one lap of each three.
function setups.of_seed(seed)
  local number, lap = seed % #subjects, seed // #subjects
  return copy(subjects[number + 1], { seed = seed }), (number + lap) % 3 == 0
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

--- Most matches have as many boards as they name, or a few. In some, those play other modes.
local function choose_players(setup, random, has_bots)
  local match = catalog.load("match", setup.match)
  local usual = match.wells and #match.wells or match.players or 2
  local count = match.wells and usual or pick(random, { usual, usual, 2, 3, random:integer(2, 8) })
  local is_mixed = not match.wells and one_in(random, 4)
  setup.rounds, setup.players = random:integer(1, 3), {}
  for i = 1, has_bots and math.min(count, 12) or count do
    local mode = is_mixed and i > 1 and i < 5 and pick(random, setups.ids.mode) or nil
    setup.players[i] = { handling = handling(random), mode = mode }
  end
end

local function choose_parts(subject, random, has_bots)
  local setup = copy(subject)
  setup.handling = not one_in(random, 4) and handling(random) or nil
  setup.with = { one_in(random, 2) and ROOT .. "/tests/soak/lock_checks.lua" or nil }
  if setup.stage then return setup end
  setup.mode = setup.mode or one_in(random, 2) and "zen" or pick(random, setups.ids.mode)
  for _, kind in ipairs({ "pieces", "rotation", "randomizer", "scoring" }) do
    setup[kind] = one_in(random, 4) and pick(random, setups.ids[kind]) or nil
  end
  for _, id in ipairs(setups.ids.modifier) do
    if one_in(random, 6) then table.insert(setup.with, id) end
  end
  setup.match = setup.match
    or one_in(random, 8) and pick(random, setups.ids.match)
    or one_in(random, 2) and catalog.load("mode", setup.mode).match
    or nil
  if setup.match then choose_players(setup, random, has_bots) end
  return setup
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

--- A session of a subject that is yet to be started. The subject gains the rest of its setup.
function setups.open(subject, random, has_bots)
  local bare = copy(subject)
  while true do
    for key in pairs(subject) do
      subject[key] = nil
    end
    for key, value in pairs(choose_parts(bare, random, has_bots)) do
      subject[key] = value
    end
    local session = open(subject)
    local offered = session and not subject.stage and session.info.options or {}
    subject.options = choose_options(offered, random)
    if next(subject.options) then
      session:close()
      session = open(subject)
    end
    if session then return session end
  end
end

--- A bot for each of some boards. Where `beam` does not understand the rules, `general` is likelier.
function setups.bots(session, count, random)
  local specs, usual = {}, suited(session.setup, nil, 1) == "beam" and "greedy" or "general"
  for i = 1, count do
    local id = count <= 4 and one_in(random, 4) and pick(random, setups.ids.bot) or usual
    local nodes = id == "general" and 1 or random:integer(20, 200)
    specs[i] = { id = id, options = { speed = pick(random, { 0.5, 1, 1, 2, 4 }), nodes = nodes } }
  end
  return specs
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
