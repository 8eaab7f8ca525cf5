--- The entry points by which `host.scene` runs a scene.
local Canvas = require("engine.canvas")
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local boards = require("engine.scene.board")
local components = require("engine.scene.components")
local core = require("luamino.core")
local environment = require("engine.load.environment")
local grid = require("engine.scene.grid")
local sound_names = require("engine.util.sound_names")
local spelling = require("engine.util.spelling")
local schema = require("engine.util.schema")

local entries = {}

local MAX_SOUNDS, HEADROOM, ROWS_ABOVE = 32, 2.2, 4
local NONE = {}

local is_sound = {}
for _, name in ipairs(sound_names) do
  is_sound[name] = true
end

---@type table, luamino.Scene, luamino.Stage[]?, luamino.Style[]
local settings, scene, stages, styles
--- The boards that are in each well.
---@type luamino.SceneBoard[][]
local wells = {}

---@type luamino.Location
local root

local canvas = Canvas.new("scene")
local revision, is_moving, sounds = 0, false, nil

local Scene = {}
Scene.__index = Scene

function Scene:animate()
  is_moving = true
end

function Scene:snap(length)
  return (length / self.pixel + 1e-6) // 1 * self.pixel
end

function Scene:play(sound, pitch)
  if type(sound) ~= "string" then error("expected the name of a sound, or an asset", 2) end
  if not (is_sound[sound] or sound:find("/", 1, true)) then
    local hint = spelling.hint(sound, sound_names)
    error(("there is no sound '%s'%s"):format(sound:sub(1, 60), hint), 2)
  end
  pitch = pitch or 0
  if not (math.type(pitch) and pitch >= -36 and pitch <= 36) then
    error("expected a pitch from -36 to 36", 2)
  end
  sounds = sounds or {}
  if #sounds < MAX_SOUNDS then sounds[#sounds + 1] = { sound, pitch } end
end

---@param name string
local function run(name, ...)
  local hook = settings[name] or NONE
  for i = 1, #hook do
    hook[i](...)
  end
end

--- Returns the scene's script, and its translations.
---@param id string
---@param from string? the script that names it; nil for the player
---@return string
---@return table
function entries.load(id, from)
  local loader, random = Loader.new(), core.random(1, "scene")
  local place = from and Location.root(from):at("scene") or Location.root()
  local definition = loader:resolve({ kind = "scene", target = id, place = place })
  settings, root = definition.settings, definition.place
  environment.set_random(function()
    return random
  end)
  return definition.place.script, loader:translations()
end

---@param start { info: luamino.Info, boards: integer, seat: integer }
local function begin(start)
  local fresh = { info = start.info, seat = start.seat, boards = {}, vars = {} }
  scene, stages = setmetatable(fresh, Scene), nil
  local firsts = start.info.match and start.info.match.wells or NONE
  wells = {}
  for number = 1, start.boards do
    local board, first = boards.new(number, scene), scene.boards[firsts[number]]
    if first then
      board.well, board.pose = first.well, first.pose
    else
      board.well, wells[#wells + 1] = #wells + 1, {}
    end
    table.insert(wells[board.well], board)
    scene.boards[number], board.lane = board, #wells[board.well]
  end
  for _, board in ipairs(scene.boards) do
    board.lanes = #wells[board.well]
  end
  scene.board = scene.boards[start.seat]
end

---@param hook string that has set it
---@param name string
---@param box any
local function check_box(hook, name, box)
  for _, key in ipairs({ "x", "y", "w", "h" }) do
    local value = type(box) == "table" and box[key]
    if not (type(value) == "number" and math.abs(value) < 1e6) then
      root:at(hook):fail("%s needs the numbers x, y, w and h", name)
    end
  end
end

local function lay_out()
  revision = revision + 1
  scene.revision = revision
  for well, box in ipairs(grid(scene.box, #wells, #wells < #scene.boards)) do
    for _, board in ipairs(wells[well]) do
      board.box = box
    end
  end
  run("on_arrange", scene)
  for _, board in ipairs(scene.boards) do
    check_box("on_arrange", "a board's `box`", board.box)
    local well = board:fit(board.box, HEADROOM)
    board.anchors, board.unit = { well = well }, well.cell
    run("on_layout", board, scene)
    for name, box in pairs(board.anchors) do
      if box then check_box("on_layout", ("the anchor '%s'"):format(name), box) end
    end
    well = board.anchors.well
    if well then
      well.cell, well.ceiling = well.w / board.view.width, well.ceiling or board.box.y
    end
  end
end

---@param frame luamino.SceneInput
local function take(frame)
  if frame.start then begin(frame.start) end
  local needs_layout, own = frame.look ~= nil, scene --[[@as table]]
  for key, value in pairs(frame.look or NONE) do
    own[key] = value
  end
  scene.elapsed = frame.seconds - (scene.seconds or frame.seconds)
  scene.seconds, scene.state, scene.is_covered = frame.seconds, frame.state, frame.is_covered
  scene.countdown, scene.match = frame.countdown, frame.match or scene.match
  styles = frame.styles or styles
  for _, event in ipairs(frame.events or NONE) do
    event.color = event.color or event.player and scene.boards[event.player].color
  end
  for number, board in ipairs(scene.boards) do
    needs_layout = boards.apply(board, frame.boards[number], styles) or needs_layout
    local pose = board.pose
    board.dim, pose.x, pose.y, pose.angle, pose.scale = 0, 0, 0, 0, 1
    pose.stack_y = nil
  end
  scene.view = scene.board.view
  if not needs_layout then return end
  if not stages then run("on_start", scene) end
  lay_out()
  stages = stages or components.start(settings.components or NONE, scene)
  components.lay_out(stages, scene)
end

--- Where a scene that bends its well draws the corners of the cells, up to those of a piece on top.
---@param board luamino.SceneBoard
---@return number[]?
local function corners_of(board)
  local corner, corners = board.corner, {}
  if not corner then return nil end
  if type(corner) ~= "function" then
    error("on_layout: a board's `corner` must be a function", 0)
  end
  for y = 0, board.view.height + ROWS_ABOVE do
    for x = 0, board.view.width do
      local across, down = corner(board, x, y)
      if type(across) ~= "number" or type(down) ~= "number" then
        error("on_layout: a board's `corner` must return two numbers", 0)
      end
      table.move({ across, down }, 1, 2, #corners + 1, corners)
    end
  end
  return corners
end

--- Runs a frame.
---@param frame luamino.SceneInput
---@return luamino.SceneOutput
function entries.frame(frame)
  local before = revision
  is_moving, sounds = false, nil
  take(frame)
  ---@cast stages -nil
  for _, event in ipairs(frame.events or NONE) do
    run("on_event", scene, event)
    components.event(stages, event --[[@as luamino.SceneEvent]])
  end
  components.update(stages)
  components.draw(stages, scene, canvas)
  run("on_draw", scene, canvas)
  local board = scene.board
  return {
    items = canvas:finish(),
    is_moving = is_moving,
    sounds = sounds,
    anchors = revision ~= before and schema.join({ board = board.box }, board.anchors) or nil,
    corners = revision ~= before and corners_of(board) or nil,
    unit = board.unit,
    x = board.pose.x,
    y = board.pose.y + (board.pose.stack_y or 0),
  }
end

--- The paths of what runs in every frame, by which the host finds out what is slow.
---@return string[][]
function entries.parts()
  local paths = { { "on_draw" } }
  for _, name in ipairs(schema.names(settings.components or NONE)) do
    if settings.components[name] then paths[#paths + 1] = { "components", name } end
  end
  return paths
end

--- Runs one of the parts again. The scene cannot be shown after this.
---@param path string[]
function entries.run_part(path)
  if path[2] then
    local alone = components.only(stages or NONE, path[2])
    components.update(alone)
    components.draw(alone, scene, canvas)
  else
    run("on_draw", scene, canvas)
  end
  canvas:finish()
end

--- Raises a problem at the line of one of the parts.
---@param path string[]
---@param message string
function entries.blame(path, message)
  local place = root:at(path[1])
  return (path[2] and place:at(path[2]) or place):fail("%s", message)
end

return entries
