--- Shows games through a scene with no window, in several sizes and with the player's settings at
--- their extremes.
local Bots = require("host.bots")
local Scene = require("host.scene")
local Session = require("host.game.session")
local assets = require("host.check.assets")
local catalog = require("host.catalog")
local core = require("luamino.core")
local quick_bots = require("host.check.quick_bots")
local simulate = require("host.play.simulate")
local suited = require("host.play.suited_bot")

local scenes = {}

local BOT = { id = "luamino/greedy", options = quick_bots.PACE }
local SIZES = { { 1280, 720 }, { 640, 480 }, { 640, 1138 } }
local MODE, MATCH_MODE, MATCH = "luamino/marathon", "luamino/zen", "luamino/versus"

--- A game is drawn so many times, with so many of its frames between. For the first part of that a
--- bot plays, and then the pieces are only dropped, so that it ends.
local DRAWINGS, FRAMES_BETWEEN, WITH_BOT = 150, 4, 80

--- A scene may be chosen for any game: here is one with no hold and no queue, a match, and one in
--- which cells fall and pop, since its stack starts with a group.
local USUAL_GAMES = {
  { mode = MODE },
  { mode = "luamino/classic" },
  { mode = MATCH_MODE, match = MATCH },
  { mode = "luamino/jellies", board = { "G.....", "RRRR.." } },
}

---@type luamino.SceneWords
local WORDS = {
  field = function(field)
    return field.title or field.name, tostring(field.value), field.max and tostring(field.max)
  end,
  rates = function()
    return { { "PPS", "1.00" }, { "KPP", "3.00" }, { "APM", "0.0" } }
  end,
  callout = function(name)
    return name
  end,
  name = function(player)
    return "Player " .. player
  end,
}

---@param number integer from 0
---@param theme luamino.Theme
---@return luamino.SceneLook
local function look_of(number, theme)
  local width, height = table.unpack(SIZES[number % #SIZES + 1])
  local is_full = number % 4 ~= 3
  return {
    width = width,
    height = height,
    box = { x = 12, y = 8, w = width - 24, h = height - 56 },
    pixel = 1,
    language = "en",
    effects = is_full and 1 or 0,
    detail = is_full and 1 or 0,
    theme = { colors = theme.colors, radius = theme.radius, outlines = not is_full },
    settings = { ghost = is_full, grid = is_full, previews = is_full and math.huge or 0 },
  }
end

--- Raises the first fault.
---@param name luamino.SceneName? by default, the one that the game names
---@param setup luamino.Setup
---@param report luamino.Report
local function show(name, setup, report)
  local function ignore() end
  local session <close> = Session.new(setup, { events = true, print = ignore })
  local scene <close> = Scene.new(name or session.info.scene or { id = Scene.PLAIN }, nil, ignore)
  local bot = suited(setup, nil, 1) == "beam" and BOT or quick_bots.GENERAL
  local bots <close> = Bots.new(Bots.line_up({ bot }, session.info, 0), { report = ignore })
  local theme = catalog.load("theme", "luamino/default")
  local look ---@type luamino.SceneLook
  -- A prepared stack needs no bot for something to happen, and its game is soon over.
  local with_bot, last = WITH_BOT, DRAWINGS
  if setup.board then
    with_bot, last = 0, DRAWINGS - WITH_BOT
  end
  scene:start(session.info, WORDS)
  report.games = report.games + 1
  for drawing = 0, last do
    local frames = drawing * FRAMES_BETWEEN
    if drawing > with_bot then
      session:input(frames * core.FRAME, "hard", true)
      session:input(frames * core.FRAME, "hard", false)
    elseif drawing > 0 then
      simulate(session, { bots = bots, frames = frames })
    end
    if drawing % 20 == 0 then look = look_of(drawing // 20, theme) end
    if drawing == WITH_BOT then scene.feed:jump(session.time) end
    local view = session:view()
    for _, event in ipairs(session:events()) do
      scene.feed:event(event, 1)
    end
    local frame =
      { seconds = frames / 60, state = view.status == "playing" and "running" or "over" }
    frame.countdown, frame.is_covered = drawing == 0 and 2.5 or nil, drawing == last
    scene:frame(frame, view, look)
  end
  assets.check_named(scene.sources, report)
end

---@param subject luamino.Subject a scene
---@param rounds integer
---@param report luamino.Report
function scenes.check(subject, rounds, report)
  for _, game in ipairs(rounds > 0 and USUAL_GAMES or {}) do
    local setup = { mode = game.mode, match = game.match, board = game.board, seed = 1 }
    if not report:try(show, { id = "@" .. subject.script }, setup, report) then return end
  end
end

--- Checks the scene that a mode, a modifier or a match names, on its own game.
---@param subject luamino.Subject
---@param rounds integer
---@param report luamino.Report
function scenes.check_named(subject, rounds, report)
  local id = "@" .. subject.script
  local setup = ({
    mode = { mode = id },
    modifier = { mode = MODE, with = { id } },
    match = { mode = MATCH_MODE, match = id },
  })[subject.kind]
  if not (setup and rounds > 0 and report.status == 0 and catalog.load(subject.kind, id).scene) then
    return
  end
  setup.seed = 1
  report:try(show, nil, setup, report)
end

return scenes
