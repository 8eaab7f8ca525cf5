--- Runs a screen with no window: opens it, draws it, and sends it every kind of event.
local ModScreen = require("host.game.mod_screen")
local assets = require("host.check.assets")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local core = require("luamino.core")
local daily = require("host.records.daily")
local mod_progress = require("host.records.mod_progress")

local screens = {}

local EVENTS_A_ROUND = 200
local SIZES = { { 640, 480 }, { 1280, 720 }, { 640, 1138 } }

-- stylua: ignore
local NAVS = {
  { "up", "up", "dpad_up" }, { "down", "down", "dpad_down" }, { "left", "left", "dpad_left" },
  { "right", "right", "dpad_right" }, { "accept", "enter", "a" }, { "back", "escape", "b" },
  { "next", "tab", "right_bumper" }, { "previous", "tab", "left_bumper" },
  { "page_up", "page_up", "left_trigger" }, { "page_down", "page_down", "right_trigger" },
}

---@param random luamino.Random
---@param width integer
---@param height integer
---@return luamino.ModEvent[]
local function any_events(random, width, height)
  local nav, key, button = table.unpack(NAVS[random:integer(1, #NAVS)])
  local x, y = random:integer(0, width), random:integer(0, height)
  local choices = {
    {
      { type = "key", key = key, down = true, nav = nav },
      { type = "key", key = key, down = false },
    },
    {
      { type = "pad_button", button = button, down = true, nav = nav },
      { type = "pad_button", button = button, down = false },
    },
    {
      { type = "key", key = "q", down = true },
      { type = "text", text = "q" },
      { type = "key", key = "q", down = false },
    },
    {
      { type = "pointer", x = x, y = y },
      { type = "button", button = "left", down = true, x = x, y = y },
      { type = "button", button = "left", down = false, x = x, y = y },
    },
    { { type = "scroll", amount = 2 * random:integer(0, 1) - 1, x = x, y = y } },
  }
  return choices[random:integer(1, #choices)]
end

--- Raises the first fault.
---@param script string
---@param rounds integer
---@param listings luamino.Listing[]
---@param report luamino.Report
local function run(script, rounds, listings, report)
  local screen <close> = ModScreen.new(script, function() end)
  local trial <close> = assets.trial(script, report)
  local function draw()
    for _, item in ipairs(screen:run("on_draw", {}).items) do
      trial:use(item.asset, "image")
    end
  end
  local random, facts = core.random(1, "check"), screen:survey(listings, "en")
  facts.progress = mod_progress(screen.own, true)
  facts.daily = copy(daily.challenge(os.time()), { title = "Daily", streak = 0 })
  facts.width, facts.height, facts.seconds = SIZES[1][1], SIZES[1][2], 0
  screen:run("on_open", facts)
  draw()
  for step = 1, EVENTS_A_ROUND * rounds do
    local width, height = table.unpack(SIZES[step // 70 % #SIZES + 1])
    for _, event in ipairs(any_events(random, width, height)) do
      local changed = { width = width, height = height, seconds = step / 4 }
      screen:run("on_event", changed, event)
      draw()
    end
  end
end

---@param script string
---@param rounds integer
---@param report luamino.Report
function screens.check(script, rounds, report)
  if report:try(ModScreen.definition, "@" .. script) and rounds > 0 then
    report:try(run, script, rounds, (catalog.list()), report)
  end
end

return screens
