--- A match of more than two: watching the others once you are out, and results with your place.
local core = require("luamino.core")
local dialogs = require("ui.screens.play.dialogs")
local format = require("ui.text.format")
local key_hints = require("ui.widgets.key_hints")
local rates = require("ui.playfield.rates")
local results_dialog = require("ui.screens.play.results")
local strings = require("ui.text.strings")

---@class luamino.CrowdFeature
---@field private play luamino.Play
---@field private out_at number? the window's seconds at which the player went out
---@field private has_shown boolean? whether the results have come up by themselves
local Crowd = {}
Crowd.__index = Crowd

local RESULTS_DELAY, PODIUM = 1.5, 3
local ACROSS = { left = -1, right = 1, previous = -1, next = 1 }

---@param play luamino.Play
---@return luamino.CrowdFeature?
local function new(play)
  return play.request.match and setmetatable({ play = play }, Crowd) or nil
end

--- The player's own standing, if the match has more than two sides.
---@private
---@return luamino.Standing?
function Crowd:own()
  local match, info = self.play.view.match, self.play.session.info.match
  return match and info and info.players > 2 and not info.wells and match.players[match.seat or 1]
    or nil
end

function Crowd:jump()
  self.out_at, self.has_shown, self.play.game.watched = nil, nil, nil
end

--- Shows the nearest board on one side that is still playing.
---@private
---@param side integer 1 or -1
function Crowd:watch_next(side)
  local game, match = self.play.game, assert(self.play.view.match)
  local from, count = game.watched or match.seat or 1, #match.players
  for step = 1, count do
    local number = (from + side * step - 1) % count + 1
    if not match.players[number].place then
      game.watched = number
      return
    end
  end
end

--- Goes to whoever put the shown board out, or else to the next.
---@private
function Crowd:watch_on()
  local game, match = self.play.game, assert(self.play.view.match)
  local shown = match.players[game.watched or match.seat or 1]
  local by = match.players[shown.knocked_out_by]
  if not shown.place then return end
  if not by or by.place then return self:watch_next(1) end
  game.watched = shown.knocked_out_by
end

--- Whether being out is the end of the match for the player, who need not wait for the rest.
---@private
---@return boolean
function Crowd:is_done()
  local play = self.play
  return play.session.info.match.rounds == 1 and not play.game.online and not play.game.watched
end

---@private
function Crowd:close_results()
  self.play.dialog = nil
  self:watch_on()
end

function Crowd:update()
  local play, own = self.play, self:own()
  local is_seated = not (play.flags.second or play.game.online and not play.game.online.seat)
  if not (own and own.place and is_seated) then return self:jump() end
  if play.state ~= "running" then return end
  self.out_at = self.out_at or play.app.seconds
  if play.dialog or own.outcome or play.app.seconds < self.out_at + RESULTS_DELAY then return end
  local bots = play.game.bots
  if self.has_shown or not self:is_done() or bots and bots.boards[play.game.seat] then
    return self:watch_on()
  end
  self.has_shown, play.dialog = true, results_dialog(play)
  require("luamino.window").set_pointer_shown(true)
end

---@param event luamino.InputEvent
---@return boolean
function Crowd:event(event)
  local play = self.play
  if not (self.out_at and event.down and play.state == "running") then return false end
  if play.dialog then
    if play:action_of(event) ~= "pause" then return false end
    self:close_results()
  elseif ACROSS[event.nav] and play.game.watched then
    self:watch_next(ACROSS[event.nav])
  elseif event.nav == "accept" and self.has_shown then
    play.dialog = results_dialog(play)
  else
    return false
  end
  return true
end

---@param w number
---@param h number
function Crowd:draw(_, w, h)
  if not self.play.game.watched or self.play.dialog or self.play.state ~= "running" then return end
  local hints = { { "horizontal", strings.get("online.next_player") } }
  if self.has_shown then hints[2] = { "accept", strings.get("royale.results") } end
  key_hints.draw(hints, w, h)
end

--- Who has the first places, as far as those are settled.
---@private
---@param results luamino.Results
function Crowd:add_podium(results)
  local play, names = self.play, {}
  for place = 1, PODIUM do
    for number, standing in ipairs(assert(play.view.match).players) do
      if standing.place == place and #names < PODIUM then
        names[#names + 1] = ("%d. %s"):format(place, play.playfield.name_of(number))
      end
    end
  end
  local note = table.concat(names, "     ")
  if names[1] then
    results.notes[#results.notes + 1], results.plain_notes[note] = note, true
  end
end

---@param results luamino.Results
function Crowd:results(results)
  local play, own = self.play, self:own()
  local info, view = play.session.info, play.view
  if not (own and own.place) or info.match.rounds > 1 then return end
  local place = ("%d / %d"):format(own.place, info.match.players)
  results.headline = { strings.get("royale.place"), place }
  results.figures = {
    { strings.get("royale.knock_outs"), format.number(own.knock_outs or 0) },
    { strings.get("game.time"), format.time(view.now / core.FRAME / info.rate) },
    { strings.get("game.attack"), format.number(own.sent) },
    { strings.get("game.lines"), format.number(view.lines) },
    table.unpack(rates(view, info, "long")),
  }
  local by = own.knocked_out_by
  local name = by and assert(view.match).players[by] and play.playfield.name_of(by)
  if name then results.reason = strings.get("royale.put_out_by", { name = name }) end
  self:add_podium(results)
  if play.state ~= "running" then return end
  results.title = strings.get("versus.lost")
  dialogs.add_button(results.rows, "royale.watch_on", 21, self.close_results, self)
end

--- Its `results` come after the match's own.
return { new = new, order = 62 }
