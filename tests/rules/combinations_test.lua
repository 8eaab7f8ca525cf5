--- Every piece set plays with every rotation system, randomizer, mode and modifier, or is refused
--- with the reason. By default every pair of them is tried; LUAMINO_ALL_COMBINATIONS=1 tries every
--- four, each with some modifiers.
local Session = require("host.game.session")
local catalog = require("host.catalog")
local core = require("luamino.core")
local fault = require("host.base.fault")
local t = require("support.test")

local KINDS = { "mode", "rotation", "randomizer", "pieces" }
local ACTIONS = { "left", "right", "cw", "ccw", "flip", "hold", "sonic" }

local listings = catalog.list()

local function shipped(kind)
  local ids = {}
  for _, listing in ipairs(listings) do
    if listing.kind == kind then table.insert(ids, listing.id) end
  end
  return ids
end

--- Makes random moves and drops until two pieces have locked.
local function play(session, random)
  local time = 0
  for _ = 1, 200 do
    for _, action in ipairs({ ACTIONS[random:integer(1, #ACTIONS)], "hard", "soft" }) do
      session:input(time, action, true)
      time = time + (action == "soft" and 16 or 1) * core.FRAME
      session:input(time, action, false)
    end
    if session.status ~= "playing" or select(2, session:call("glance")) >= 2 then break end
  end
  local view = session:view()
  assert(view.pieces >= 2 or view.pieces == 1 and view.status ~= "playing", "the game is stuck")
end

local function try(setup, random)
  local what = ("%s, %s, %s, %s, with {%s}"):format(
    setup.mode,
    setup.rotation,
    setup.randomizer,
    setup.pieces,
    table.concat(setup.with, " ")
  )
  local loaded, session = fault.catch(Session.new, setup)
  if not loaded then
    local wide, board = session.message:match("it is (%d+) cells wide, and the board is (%d+)")
    return assert(wide and tonumber(wide) > tonumber(board), what .. ": " .. session.message)
  end
  local ok, problem = pcall(play, session, random)
  session:close()
  if not ok then error(what .. ": " .. tostring(problem), 0) end
end

--- Each list's item for the game numbered `n`, counting through every combination.
local function nth_setup(lists, n)
  local setup = { seed = n }
  for _, kind in ipairs(KINDS) do
    setup[kind], n = lists[kind][n % #lists[kind] + 1], n // #lists[kind]
  end
  return setup
end

--- Whether a setup has any two things together for the first time.
local function is_news(setup, seen, least)
  local pairs_of = {}
  for i, first in ipairs(KINDS) do
    for _, second in ipairs({ table.unpack(KINDS, i + 1) }) do
      local pair = table.concat({ first, setup[first], second, setup[second] }, " ")
      if not seen[pair] then table.insert(pairs_of, pair) end
    end
  end
  if #pairs_of < least then return false end
  for _, pair in ipairs(pairs_of) do
    seen[pair] = true
  end
  return true
end

t.test("piece sets, rotation systems, randomizers and modes combine", function()
  local lists, total = {}, 1
  for _, kind in ipairs(KINDS) do
    lists[kind] = shipped(kind)
    total = total * #lists[kind]
  end
  local modifiers, random, seen = shipped("modifier"), core.random(1, "test"), {}
  -- Taking first the games that bring the most new pairs keeps their number down.
  for _, least in ipairs(os.getenv("LUAMINO_ALL_COMBINATIONS") and { 0 } or { 6, 3, 2, 1 }) do
    for n = 0, total - 1 do
      local setup = nth_setup(lists, n)
      if is_news(setup, seen, least) then
        setup.with = { modifiers[random:integer(0, #modifiers)] }
        try(setup, random)
      end
    end
  end
end)

t.test("every modifier stacks on every mode, alone and with the others", function()
  local modifiers, random = shipped("modifier"), core.random(2, "test")
  for _, mode in ipairs(shipped("mode")) do
    try({ mode = mode, seed = 1, with = modifiers }, random)
    for _, modifier in ipairs(modifiers) do
      try({ mode = mode, seed = 1, with = { modifier } }, random)
    end
  end
end)

t.test("every mode has a line for the menu, and a place of its own in a group", function()
  local taken = {}
  for _, listing in ipairs(listings) do
    if listing.kind == "mode" then
      assert(listing.description:find("^%u.*%.$") and listing.group, listing.id)
      local place = listing.group .. (listing.order or "")
      t.equal(taken[place], nil, listing.id)
      taken[place] = listing.id
    end
  end
end)
