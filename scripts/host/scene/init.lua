--- Runs a scene in a sandbox of its own; see docs/modding/scenes.md. Whatever goes wrong in it is
--- raised as a script's fault, after which it is good only for closing.
local Feed = require("host.scene.feed")
local Sources = require("host.sandbox.sources")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local sandboxes = require("host.sandbox")
local system = require("luamino.system")

--- What seldom changes. A new table tells the scene to lay itself out again.
---@class luamino.SceneLook
---@field width number
---@field height number
---@field box luamino.Box
---@field pixel number
---@field theme luamino.SceneTheme
---@field settings luamino.SceneSettings
---@field effects number
---@field detail number

--- What a scene is sent in a frame. The caller gives the first four fields.
---@class luamino.SceneInput
---@field seconds number
---@field state string
---@field is_covered? boolean
---@field countdown? number
---@field start? { info: luamino.Info, boards: integer, seat: integer }
---@field look? luamino.SceneLook
---@field styles? luamino.Style[]
---@field match? table
---@field boards? (luamino.BoardChanges|integer)[] or only the `now` of an unchanged one
---@field events? luamino.Event[]

---@class luamino.SceneOutput
---@field items table to paint
---@field is_moving boolean
---@field sounds? [string, number][] each with its semitones
---@field anchors? table<string, luamino.Box> of the player's board, if they are new
---@field corners? number[] with them, if its cells are not upright: see `luamino.Well`
---@field unit number
---@field x number how far that board is from its place
---@field y number

---@class luamino.SceneRun
---@field script string
---@field translations table<string, table<string, string>>
---@field sources luamino.Sources
---@field feed luamino.SceneFeed
---@field private sandbox luamino.Sandbox
---@field private info luamino.Info
---@field private words luamino.SceneWords
---@field private seat? integer as the scene knows it
---@field private look? luamino.SceneLook
---@field private debt number the nanoseconds by which recent frames have passed the allowance
local Scene = {
  PLAIN = "luamino/plain",
  DEFAULT = "luamino/default",
  --- In nanoseconds of CPU time: what a frame may take, and how much more they may take in a row.
  ALLOWANCE = 25e6,
  PATIENCE = 1e9,
}
Scene.__index = Scene

---@param name luamino.SceneName
---@param sources luamino.Sources? learns what it reads
---@param print? fun(line: string) as in `luamino.SandboxOptions`
---@return luamino.SceneRun
function Scene.new(name, sources, print)
  local options = { sources = sources or Sources.new(), print = print, blame = name.from }
  local self = setmetatable({ sources = options.sources, debt = 0 }, Scene)
  self.sandbox = sandboxes.open({ "scene" }, options)
  local ok, script, translations =
    fault.catch(self.sandbox.call, self.sandbox, "load", name.id, name.from)
  if not ok then
    self:close()
    error(script)
  end
  self.script, self.translations, options.blame = script, translations, script
  return self
end

--- Has the next frame start the scene afresh, on a new game.
---@param info luamino.Info
---@param words luamino.SceneWords
function Scene:start(info, words)
  self.info, self.feed, self.seat, self.look = info, Feed.new(words), nil, nil
  self.words = words
end

--- The component or hook that takes longest when each is run alone, and its nanoseconds.
---@private
---@return string[]
---@return number
function Scene:slowest_part()
  local slowest, most = {}, -1
  for _, path in ipairs(self.sandbox:call("parts")) do
    local began = system.cpu_time()
    self.sandbox:call("run_part", path)
    local spent = system.cpu_time() - began
    if spent > most then
      slowest, most = path, spent
    end
  end
  return slowest, most
end

---@private
---@param spent number nanoseconds
function Scene:charge(spent)
  self.debt = math.max(0, self.debt + spent - Scene.ALLOWANCE)
  if self.debt <= Scene.PATIENCE or self.script == "luamino/scenes/plain.lua" then return end
  local message = "the scene is too slow: its last frame took %d ms, and the limit is %d"
  message = message:format(spent // 1e6, Scene.ALLOWANCE // 1e6)
  local path, cost = self:slowest_part()
  if cost >= spent / 4 then self.sandbox:call("blame", path, message) end
  fault.script("%s: %s", self.sources:show(self.script), message)
end

---@param frame luamino.SceneInput is added to
---@param view luamino.View
---@param look luamino.SceneLook
---@param watched? integer the board to show as the player's, in place of the seat's
---@return luamino.SceneOutput
function Scene:frame(frame, view, look, watched)
  local match = view.match
  local seat = match and (watched or match.seat) or 1
  if seat ~= self.seat then
    if self.seat then self:start(self.info, self.words) end
    local info = copy(self.info)
    info.translations, info.progress, info.ranking = nil, nil, nil
    self.seat, frame.start =
      seat, { info = info, boards = match and #match.players or 1, seat = seat }
  end
  if look ~= self.look then
    self.look, frame.look = look, look
    self.feed:forget()
  end
  self.feed:fill(frame, view, look.settings, seat)
  local began = system.cpu_time()
  local output = self.sandbox:call("frame", frame)
  self:charge(system.cpu_time() - began)
  return output
end

function Scene:close()
  self.sandbox:close()
end

Scene.__close = Scene.close

return Scene
