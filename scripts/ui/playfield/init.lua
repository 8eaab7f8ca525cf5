--- Shows a live game through its scene. A scene that fails costs a message, and gives way to the
--- plain one.
local Freshness = require("host.reload.freshness")
local Painter = require("ui.canvas")
local Scene = require("host.scene")
local Sources = require("host.sandbox.sources")
local fault = require("host.base.fault")
local images = require("host.mods.images")
local layout_of = require("ui.playfield.layout")
local mods = require("host.mods")
local new_game = require("host.play.new_game")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local words = require("ui.playfield.words")

---@class luamino.Playfield
---@field layout? luamino.Layout as last drawn
---@field scene luamino.SceneRun the one that is showing
---@field name_of? fun(player: integer): string? names the players of a match
---@field private app luamino.App
---@field private game luamino.LiveGame
---@field private session luamino.Session the one that the scene was started on
---@field private wanted? luamino.SceneName the scene that should be showing
---@field private freshness? luamino.Freshness of its files
---@field private painter luamino.Painter
---@field private image_of fun(handle: string): luamino.Image
---@field private context table what the painter is given
---@field private look? luamino.SceneLook
---@field private look_of table what that was made from
---@field private placed? luamino.Layout with the board at rest
---@field private is_plain boolean
---@field private hides_drawing? boolean what the mode draws could not be shown
---@field private warned? string
local Playfield = {}
Playfield.__index = Playfield

local PLAIN, NO_DRAWING = { id = Scene.PLAIN }, {}

---@param app luamino.App
---@param game luamino.LiveGame
---@return luamino.Playfield
function Playfield.new(app, game)
  return setmetatable({ app = app, game = game, look_of = {} }, Playfield)
end

--- The player's choice, or else the mode's.
---@private
---@return luamino.SceneName
function Playfield:choose()
  local id = self.app.settings:get("scene")
  if id ~= "auto" then return { id = id } end
  return self.session.info.scene or { id = Scene.DEFAULT }
end

--- Says a problem once. Of a replay's own scene, which may well be missing, it says nothing.
---@private
---@param problem luamino.Fault
function Playfield:warn(problem)
  local is_expected = self.game.flags.replay and (self.wanted or PLAIN).from
  if problem.message ~= self.warned and not is_expected then self.app:warn(problem.message) end
  self.warned = problem.message
end

---@private
function Playfield:start_scene()
  local info = self.session.info
  self.image_of = images(mods.asset)
  self.scene:start(
    info,
    words.of_game(info, function(player)
      return self.name_of and self.name_of(player)
    end)
  )
end

--- Puts a scene on show. If it cannot be loaded, that raises a fault, and the last one stays.
---@private
---@param name luamino.SceneName
---@param sources luamino.Sources?
function Playfield:open(name, sources)
  local scene = Scene.new(name, sources)
  self:close()
  self.scene, self.is_plain = scene, name.id == Scene.PLAIN
  self.painter = Painter.new({
    name = scene.sources:show(scene.script),
    image_of = function(handle)
      return self.image_of(handle)
    end,
    translate = function(text)
      return words.translate(text, scene.translations, self.session.info)
    end,
  })
  self:start_scene()
end

--- Loads the scene that is wanted, from its files as they are now. Returns whether it could.
---@private
---@return boolean
function Playfield:load()
  -- The scene of a room's mod comes with the room's sources, and is in no file.
  local index = self.session.sources.index
  local is_remote = self.wanted.from and index.only
  local sources = Sources.new(nil, is_remote and index or nil)
  local ok, problem = fault.catch(self.open, self, self.wanted, sources)
  self.freshness = not is_remote and Freshness.new(sources, not ok) or nil
  if ok then return true end
  self:warn(problem)
  self:open(PLAIN)
  return false
end

--- Follows the game to a new session, or to another time in the same one.
function Playfield:jump()
  local session, before = self.game.session, self.session
  if session == before then return self.scene.feed:jump(self.game.time) end
  self.session, self.hides_drawing = session, false
  self.context = {
    drawing = function(player)
      local view = self.game.view
      view = view.match and (view.match.players[player] or {}).view or view
      return self.hides_drawing and NO_DRAWING or view.drawing, session.info
    end,
  }
  if not self:follow_choice() then self:start_scene() end
end

--- Loads another scene if the choice has changed. Returns whether it has.
---@private
---@return boolean
function Playfield:follow_choice()
  local name, wanted = self:choose(), self.wanted
  if wanted and name.id == wanted.id and name.from == wanted.from then return false end
  self.wanted, self.warned = name, nil
  self:load()
  return true
end

--- Loads the scene again if one of its files has been saved. The game is not touched.
---@return boolean reloaded
function Playfield:reload()
  if not (self.freshness and self.freshness:is_stale()) then return false end
  self.warned, self.hides_drawing = nil, false
  self.app:animate()
  return self:load()
end

---@param event luamino.Event
function Playfield:event(event)
  local match = self.game.view.match
  self.scene.feed:event(event, match and match.seat or 1)
end

--- What seldom changes, as the same table for as long as it has not.
---@private
---@param box luamino.Box
---@param w number
---@param h number
---@return luamino.SceneLook
function Playfield:get_look(box, w, h)
  local look, of, settings = self.look, self.look_of, self.app.settings
  local detail = self.app.features.named.detail.detail.level
  if look and of.colors == theme.color and of.settings == settings.revision then
    local old = look.box
    local is_same = old.x == box.x and old.y == box.y and old.w == box.w and old.h == box.h
    is_same = is_same and look.width == w and look.height == h and look.pixel == 1 / paint.scale
    if is_same and look.detail == detail and of.language == strings.language then return look end
  end
  self:follow_choice()
  of.colors, of.settings, of.language = theme.color, settings.revision, strings.language
  self.look = {
    width = w,
    height = h,
    box = box,
    pixel = 1 / paint.scale,
    detail = detail,
    effects = settings:get("effects"),
    language = strings.language,
    theme = {
      colors = theme.definition.colors,
      radius = theme.radius,
      outlines = theme.definition.outlines or false,
      calm = theme.definition.calm or false,
      is_light = theme.color.background >> 16 & 255 > theme.color.text >> 16 & 255,
    },
    settings = {
      ghost = settings:get("ghost"),
      grid = settings:get("grid"),
      previews = settings:get("previews"),
    },
  }
  return self.look
end

--- Whether the game is being played, or its replay is.
---@return boolean
function Playfield:is_running()
  local game = self.game
  return game.state == "running" or game.playback ~= nil and game.playback.is_playing
end

--- The counts that are left before play begins or goes on, with a fraction.
---@private
---@return number?
function Playfield:countdown()
  local game, match = self.game, self.game.view.match
  local wait = game:is_in_play() and game:countdown() or 0
  if match and not game.resumes_at then
    wait = match.round == 1 and -game.time or match.starts_in
  end
  local count, left = new_game.count(wait, self.session.info.rate)
  return count and count - 1 + left
end

---@private
---@param look luamino.SceneLook
---@param is_covered boolean
---@return luamino.SceneOutput
function Playfield:run(look, is_covered)
  local game = self.game
  local state = self:is_running() and "running" or game.state
  local frame = { seconds = self.app.seconds, state = state, is_covered = is_covered }
  frame.countdown = self:countdown()
  local output = self.scene:frame(frame, game.view, look, game.watched)
  if output.anchors then self.placed = layout_of.anchors(output, game.view) end
  self.layout = layout_of.moved(self.placed, output.x, output.y)
  for _, sound in ipairs(output.sounds or NO_DRAWING) do
    self.app.features.named.sound.player:sound(sound[1], sound[2])
  end
  return output
end

---@private
---@param output luamino.SceneOutput
function Playfield:paint(output)
  local context = self.context
  context.styles = self.game.view.styles
  if self.painter:paint(output.items, context) or output.is_moving then self.app:animate() end
end

--- Whether any board has drawing of the mode's own.
---@param view luamino.View
---@return boolean
local function has_drawing(view)
  for _, standing in ipairs(view.match and view.match.players or {}) do
    if standing.view and next(standing.view.drawing) then return true end
  end
  return next(view.drawing) ~= nil
end

--- Draws the game, in a window of `w` by `h`.
---@param box luamino.Box the part of it that nothing else takes
---@param w number
---@param h number
---@param is_covered boolean whether a dialog lies over it
---@return luamino.Layout
function Playfield:draw(box, w, h, is_covered)
  local look = self:get_look(box, w, h)
  local has_run, result = fault.catch(self.run, self, look, is_covered)
  local is_painted = false
  if has_run then
    is_painted, result = fault.catch(self.paint, self, result)
  end
  if is_painted then return self.layout end
  -- What cannot be painted may be the mode's, so the scene first gets a try without that.
  local blames_mode = has_run and not self.hides_drawing and has_drawing(self.game.view)
  if self.is_plain and not blames_mode then error(result.message, 0) end
  self:warn(result)
  self.hides_drawing = blames_mode
  if blames_mode and not self.is_plain then
    self:load()
  else
    self:open(PLAIN)
  end
  return self:draw(box, w, h, is_covered)
end

function Playfield:close()
  if self.scene then self.scene:close() end
end

return Playfield
