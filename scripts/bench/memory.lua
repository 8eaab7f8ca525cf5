--- The window's memory over a thousand restarts, and a thousand hot reloads of each sort.
local files = require("luamino.files")
local folders = require("host.base.folders")
local mods = require("host.mods")
local stage = require("bench.support.stage")
local text = require("host.base.text")

local WARM_UP, ROUNDS = 100, 1000

local MODE = [[return {
  kind = "mode",
  extends = "marathon",
  on_lock = function(game) game.score = game.score + %d end,
}]]

local THEME = [[return {
  kind = "theme",
  extends = "%s",
  colors = { background = "#%06x" },
}]]

--- By turns, so that skins, shaders and fonts are loaded and dropped.
local BASES = { "default", "pixel", "paper", "contrast" }

--- A file of the interface, of which a copy in the home is loaded and edited.
local MODULE = "ui.widgets.toasts"

---@param path string
---@param contents string
local function save(path, contents)
  assert(files.make_folder(path:match("^(.*)/")) and files.replace(path, contents))
end

---@param number integer
local function save_mode(number)
  save(mods.folder() .. "/edited.lua", MODE:format(number))
end

---@param number integer
local function save_theme(number)
  save(mods.folder() .. "/painted.lua", THEME:format(BASES[number % #BASES + 1], number))
end

--- Opens a game whose restarts have no countdown.
---@param app luamino.App
---@return luamino.Play
local function start_game(app)
  save_mode(0)
  local play = app:push("play", { mode = "edited" })
  play.features:add("bench", {
    start = function()
      play.game.time = math.max(0, play.time)
    end,
  })
  return play
end

---@param app luamino.App
---@param play luamino.Play
local function restart_and_play(app, play)
  play:restart()
  stage.frame(app)
  stage.frame(app, { "left", "space", "x", "space", "c", "right", "space" })
  assert(play.view.pieces == 3)
end

--- Runs frames until a save has had its effect.
---@param app luamino.App
---@param has_effect fun(): boolean
local function await(app, has_effect)
  for _ = 1, 100 do
    app:tick()
    stage.frame(app)
    if has_effect() then return assert(app.warnings == 0) end
  end
  error("the save was not noticed")
end

--- Both are in bytes, after a full collection.
---@return { resident: number, heap: number }
local function memory_now()
  collectgarbage()
  collectgarbage()
  local status <close> = assert(io.open("/proc/self/status"))
  local resident = tonumber(status:read("a"):match("VmRSS:%s*(%d+) kB"))
  return { resident = resident * 1024, heap = collectgarbage("count") * 1024 }
end

---@param round fun(app: luamino.App, play: luamino.Play, number: integer)
---@return table memory before the rounds, and after them
local function measure(round)
  return stage.in_window(function(app)
    require("luamino.window").set_vsync(false)
    local play, before = start_game(app), nil
    restart_and_play(app, play)
    for number = 1, WARM_UP + ROUNDS do
      round(app, play, number)
      if number == WARM_UP then before = memory_now() end
    end
    return { before, memory_now() }
  end)
end

local parts = {}

function parts.restarts()
  return measure(restart_and_play)
end

function parts.rules()
  return measure(function(app, play, number)
    local old = play.session
    save_mode(number)
    await(app, function()
      return play.session ~= old
    end)
    assert(play.view.pieces == 3 and play.view.score >= 3 * number)
    play.game:pause()
  end)
end

function parts.theme()
  local theme = require("ui.look.theme")
  save_theme(0)
  save(folders.config .. "/settings.txt", "theme = painted")
  return measure(function(app, play, number)
    play.game:pause()
    save_theme(number)
    await(app, function()
      return theme.color.background >> 8 == number
    end)
  end)
end

function parts.interface()
  local source = text.read(assert(package.searchpath(MODULE, package.path)), 1 << 20)
  local function save_module(number)
    local edited = source:gsub("return (%w+)%s*$", ("%%1.edit = %d return %%1"):format(number))
    save(("%s/%s.lua"):format(folders.data, MODULE:gsub("%.", "/")), edited)
  end
  save_module(0)
  package.path = folders.data .. "/?.lua;" .. package.path
  return measure(function(app, play, number)
    play.game:pause()
    save_module(number)
    await(app, function()
      return require(MODULE).edit == number
    end)
  end)
end

---@type luamino.Benchmark
return {
  summary = ("growth of the window's memory in %d restarts, and as many reloads"):format(ROUNDS),
  run = function(add)
    stage.serve(parts)
    for _, part in ipairs({ "restarts", "rules", "theme", "interface" }) do
      local before, after = table.unpack(stage.launch("memory", part, add))
      local title = part == "restarts" and part or "reloads of the " .. part
      add(title .. ": resident before", before.resident / 1e6, "MB")
      add(title .. ": resident after", after.resident / 1e6, "MB")
      add(title .. ": Lua's growth", (after.heap - before.heap) / 1e3, "KB")
    end
  end,
}
