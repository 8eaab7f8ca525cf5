--- Shows a match, played or replayed. `flags.second` seats another person, on the "keyboard" or a
--- "gamepad".
local Seats = require("ui.screens.play.seats")
local chart = require("ui.widgets.chart")
local core = require("luamino.core")
local format = require("ui.text.format")
local key_hints = require("ui.widgets.key_hints")
local past = require("host.play.past")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.VersusFeature
---@field private play luamino.Play
---@field private seen_from integer the attacks before this time were not seen
---@field private sent { player: integer, time: integer, lines: integer }[] every attack
---@field private seats luamino.Seats?
local Versus = {}
Versus.__index = Versus

local HINT_SECONDS, POINTS = 8, 48
local KEYS_ROW, MOST_FEATURED = 26, 8
local COLORS = { "accent", "danger", "good", "text" }

---@param play luamino.Play
---@return luamino.VersusFeature?
function Versus.new(play)
  return play.request.match and setmetatable({ play = play }, Versus) or nil
end

--- Makes the second person's controls anew, as the keys may have been changed in a pause.
function Versus:resume()
  local play = self.play
  self.seats = play.flags.second and Seats.new(play, play.flags.second)
end

function Versus:start()
  local play = self.play
  self.sent, self.seen_from = {}, play.session.time
  function play.playfield.name_of(number)
    return self:name(number)
  end
  self:resume()
end

function Versus:rewound()
  self.seen_from = math.min(self.seen_from, self.play.time)
  for index = #self.sent, 1, -1 do
    if self.sent[index].time >= self.play.time then table.remove(self.sent, index) end
  end
end

---@param event luamino.InputEvent
---@return boolean?
function Versus:event(event)
  return self.seats and self.seats:event(event)
end

---@param event luamino.Event
function Versus:game_event(event)
  local own = event.type == "opponent" and event.event or event
  if own.type ~= "attack" then return end
  local player = own ~= event and event.player or self.play.view.match.seat or 1
  local lines = (tonumber(own.lines) or 0) + (tonumber(own.cancelled) or 0)
  table.insert(self.sent, { player = player, time = event.time, lines = lines })
end

---@private
---@param number integer
---@return string
function Versus:own_name(number)
  local play, bots = self.play, self.play.game.bots
  local bot = bots and bots.boards[number]
  local name = play.view.match.players[number].name or bot and bot.title
  if name then return strings.translate(tostring(name)) end
  local is_own = number == (play.view.match.seat or 1)
  if is_own and not (play.flags.replay or self.seats) then return strings.get("versus.you") end
  return strings.get("versus.player", { number = number })
end

--- A player's name, with the board's number if another has the same.
---@private
---@param number integer
---@return string
function Versus:name(number)
  local name = self:own_name(number)
  for other in ipairs(self.play.view.match.players) do
    if other ~= number and self:own_name(other) == name then return name .. " " .. number end
  end
  return name
end

--- Two people take a second row of key hints.
---@param box luamino.Box
function Versus:arrange(box)
  if self.seats then box.h = box.h - KEYS_ROW / 2 end
end

---@param w number
---@param h number
function Versus:draw(_, w, h)
  local play = self.play
  local is_early = play.time < HINT_SECONDS * play.session.info.rate * core.FRAME
  if not (self.seats and play.state == "running" and is_early) then return end
  for player, hints in ipairs(self.seats:hints()) do
    key_hints.draw(hints, w, h + 6 - (2 - player) * KEYS_ROW)
  end
end

--- The players whom the results describe: one's own seat first, and of a crowd only the best.
---@private
---@return integer[]
function Versus:featured()
  local match, others = assert(self.play.view.match), {}
  local players, seat = match.players, match.seat or 1
  for number in ipairs(players) do
    others[#others + 1] = number ~= seat and number or nil
  end
  if #players <= MOST_FEATURED then return { seat, table.unpack(others) } end
  local function rank(number)
    local standing = players[number]
    return -1e9 * standing.wins + 1e6 * (standing.place or 0) - standing.sent
  end
  table.sort(others, function(a, b)
    return rank(a) < rank(b)
  end)
  return { seat, table.unpack(others, 1, #COLORS - 1) }
end

--- Draws how each player's attack has added up.
---@private
---@param box luamino.Box
function Versus:draw_chart(box)
  local series, most, match = {}, 1, assert(self.play.view.match)
  for _, number in ipairs(self:featured()) do
    local standing = match.players[number]
    local values = {}
    for point = 1, POINTS do
      values[point] = 0
    end
    for _, attack in ipairs(self.sent) do
      local from = math.ceil(attack.time / math.max(1, self.play.time) * (POINTS - 1)) + 1
      for point = from, attack.player == number and POINTS or 0 do
        values[point] = values[point] + attack.lines
      end
    end
    local color = theme.color[COLORS[#series + 1] or "muted"]
    local label = self:name(number)
    if not series[1] then label = strings.get("versus.sent", { name = label }) end
    series[#series + 1] = { label = label, color = color, values = values }
    most = math.max(most, standing.sent)
  end
  for _, line in ipairs(series) do
    line.max = most
  end
  chart(series, box)
end

--- Those who share the only well get the results of the mode, under all their names.
---@private
---@param results luamino.Results
function Versus:add_partners(results)
  local names = {}
  for number in ipairs(self.play.view.match.players) do
    names[number] = self:name(number)
  end
  local note = table.concat(names, " + ")
  results.notes[#results.notes + 1], results.plain_notes[note] = note, true
end

---@param results luamino.Results
function Versus:results(results)
  local play, wins = self.play, {}
  if play.session.info.match.is_coop then return self:add_partners(results) end
  local match = play.view.match ---@cast match -nil
  local seconds = play.session:state().frames / play.session.info.rate
  past(play.session, self.seen_from, function(event)
    self:game_event(event)
  end)
  self.seen_from = 0
  results.figures = { { strings.get("game.time"), format.time(seconds) } }
  function results.chart(box)
    self:draw_chart(box)
  end
  local wells, counted = play.session.info.match.wells or {}, {}
  for _, number in ipairs(self:featured()) do
    local standing, well = match.players[number], wells[number] or number
    if not counted[well] then wins[#wins + 1] = standing.wins end
    counted[well] = true
    local title = strings.get("versus.sent", { name = self:name(number) })
    table.insert(results.figures, { title, format.number(standing.sent) })
  end
  results.headline = { strings.get("versus.rounds_won"), table.concat(wins, " – ") }
  local name = match.winner and self:name(match.winner)
  results.title = name and strings.get("versus.winner", { name = name })
    or strings.get("versus.draw")
  local is_ours = self:own_name(match.seat or 1) == strings.get("versus.you")
    and play.view.status == "won"
  if is_ours then results.title = strings.get("versus.you_win") end
end

--- After the chart, whose place in the results it takes.
return { new = Versus.new, order = 60 }
