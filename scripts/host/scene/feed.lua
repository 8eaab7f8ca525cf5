--- Turns a game's views and events into what a scene is sent. Only what has changed is sent, so in
--- the scene a part of the view stays the same table for as long as it says the same.
local Views = require("host.play.views")
local callouts_of = require("host.play.callouts")
local copy = require("host.base.copy")
local core = require("luamino.core")

--- How a front end words things.
---@class luamino.SceneWords
---@field field fun(field: luamino.ViewField): string, string, string? its title, value and goal
---@field rates fun(view: luamino.View): [string, string][]
---@field callout fun(name: luamino.Callout, event: luamino.Event): string
---@field name fun(player: integer): string?

--- What is new of one board.
---@class luamino.BoardChanges
---@field now integer
---@field time number
---@field beat? number
---@field keys? string[] those of the view that have changed
---@field values? table<string, any> their values
---@field fields? table<integer, luamino.SceneField>
---@field field_count? integer
---@field standing? luamino.Standing
---@field rates? [string, string][]
---@field name? string
---@field has_drawing? true

---@class luamino.SceneFeed
---@field private words luamino.SceneWords
---@field private sent table[] for each board, what its scene has
---@field private styles? luamino.Style[]
---@field private match? table
---@field private events luamino.Event[]
---@field private moment? integer the time of the last event
---@field private counts table<string, integer> how many of each player's events of each type it had
local Feed = {}
Feed.__index = Feed

local RATES_PERIOD, MAX_EVENTS = 15 * core.FRAME, 2000

--- The keys of a view that are sent in another way, or not at all.
-- stylua: ignore
local APART = {
  now = true, time = true, beat = true, fields = true, styles = true, match = true, drawing = true,
  progress = true, plain = true,
}

--- These may change in a view that is used again.
local RENEWED = { scene_data = true, tempo = true }

---@param a any
---@param b any
---@return boolean
local function is_same(a, b)
  if a == b then return true end
  if type(a) ~= "table" or type(b) ~= "table" then return false end
  local length = #a
  if length ~= #b then return false end
  for key, value in next, a do
    local other = b[key]
    if value ~= other and not is_same(value, other) then return false end
  end
  for key in next, b do
    if a[key] == nil then return false end
  end
  return true
end

--- As `is_same`, but quicker.
---@param a integer[][]
---@param b integer[][]?
---@return boolean
local function are_same_rows(a, b)
  if not b or #a ~= #b then return false end
  for y = #a, 1, -1 do
    local row, other = a[y], b[y]
    if #row ~= #other then return false end
    for x = 1, #row do
      if row[x] ~= other[x] then return false end
    end
  end
  return true
end

---@param words luamino.SceneWords
---@return luamino.SceneFeed
function Feed.new(words)
  return setmetatable({ words = words, sent = {}, events = {}, counts = {} }, Feed)
end

--- Has everything sent again, as after a change of language or of the settings.
function Feed:forget()
  for _, sent in pairs(self.sent) do
    sent.view, sent.fields, sent.rates_at, sent.is_named = nil, {}, nil, false
  end
end

--- Keeps an event for the next frame, with its player, its identity and its callouts.
---@param event luamino.Event
---@param seat integer
function Feed:event(event, seat)
  if #self.events >= MAX_EVENTS then return end
  local is_others = event.type == "opponent"
  local own = copy(is_others and event.event or event)
  own.player, own.callouts = is_others and event.player or seat, {}
  if own.time ~= self.moment then
    self.moment, self.counts = own.time, {}
  end
  local key = own.player .. ":" .. own.type
  self.counts[key] = (self.counts[key] or 0) + 1
  own.id = ("%d:%s:%d"):format(own.time, key, self.counts[key])
  for index, name in ipairs(callouts_of(own)) do
    own.callouts[index] = { name = name, text = self.words.callout(name, own) }
  end
  table.insert(self.events, own)
end

--- Tells the scene that the game's time has jumped. Events that it has yet to hear of are dropped.
---@param time integer
function Feed:jump(time)
  self.events, self.moment = { { type = "jump", time = time, id = time .. ":jump" } }, nil
end

--- The value of a key of a view, less what the player has chosen not to see.
---@param view luamino.View
---@param key string
---@param settings luamino.SceneSettings
---@return any
local function shown(view, key, settings)
  local value = (view --[[@as table]])[key]
  if key == "next" and #value > settings.previews then
    return table.move(value, 1, math.floor(settings.previews), 1, {})
  elseif key == "piece" and value and not settings.ghost then
    value = copy(value)
    value.ghost = nil
  end
  return value
end

---@param changes luamino.BoardChanges
---@param values table<string, any> as the scene has them
---@param key string
---@param value any
local function offer(changes, values, key, value)
  if (key == "rows" and are_same_rows or is_same)(value, values[key]) then return end
  if not changes.keys then
    changes.keys, changes.values = {}, {}
  end
  table.insert(changes.keys, key)
  values[key], changes.values[key] = value, value
end

---@private
---@param changes luamino.BoardChanges
---@param sent table
---@param fields luamino.ViewField[]
function Feed:offer_fields(changes, sent, fields)
  local before, count = sent.fields, #fields
  if count ~= sent.field_count then changes.fields = {} end
  for index = 1, count do
    local field, old = fields[index], before[index]
    if
      not (old and old.value == field.value and old.max == field.max and old.name == field.name)
    then
      local title, text, goal = self.words.field(field)
      before[index] = {
        name = field.name,
        value = field.value,
        format = field.format,
        max = field.max,
        title = title,
        text = text,
        goal = goal,
      }
      changes.fields = changes.fields or {}
      changes.fields[index] = before[index]
    end
  end
  before[count + 1], sent.field_count, changes.field_count = nil, count, changes.fields and count
end

---@private
---@param number integer
---@param view luamino.View
---@param standing luamino.Standing?
---@param settings luamino.SceneSettings
---@return luamino.BoardChanges
function Feed:board(number, view, standing, settings)
  local sent = self.sent[number] or { values = {}, fields = {} }
  local changes = { now = view.now, time = math.max(0, view.now) / core.FRAME, beat = view.beat }
  local values, is_new = sent.values, view ~= sent.view
  self.sent[number], sent.view = sent, view
  for key in next, is_new and view or RENEWED do
    if not APART[key] then
      local value = shown(view, key, settings)
      if value ~= values[key] then offer(changes, values, key, value) end
    end
  end
  for key in next, is_new and values or RENEWED do
    if
      (view --[[@as table]])[key] == nil and values[key] ~= nil
    then
      offer(changes, values, key, nil)
    end
  end
  changes.has_drawing = next(view.drawing) ~= nil or nil
  self:offer_fields(changes, sent, view.fields)
  local is_due = not sent.rates_at or math.abs(view.now - sent.rates_at) >= RATES_PERIOD
  if is_due or changes.values and (changes.values.pieces or changes.values.status) then
    sent.rates_at, changes.rates = view.now, self.words.rates(view)
  end
  if not standing then return changes end
  if is_new then
    standing = copy(standing)
    standing.view, standing.stamp = nil, nil
    if not is_same(standing, sent.standing) then
      sent.standing, changes.standing = standing, standing
    end
  end
  if not sent.is_named then
    sent.is_named, changes.name = true, self.words.name(number)
  end
  return changes
end

--- A round's own events follow the ends of the games before it.
---@private
---@param round integer
function Feed:begin_round(round)
  local at = #self.events
  while at > 0 and self.events[at].type ~= "finish" do
    at = at - 1
  end
  local event = { type = "round", round = round, time = self.moment or 0, id = "round:" .. round }
  table.insert(self.events, at + 1, event)
end

--- Adds what is new of a game to a frame.
---@param frame luamino.SceneInput
---@param view luamino.View
---@param settings luamino.SceneSettings
---@param shown_large? integer the board that the scene takes for the player's
function Feed:fill(frame, view, settings, shown_large)
  if view.styles ~= self.styles and not is_same(view.styles, self.styles) then
    frame.styles = view.styles
  end
  self.styles = view.styles
  if view.match then
    local match = copy(view.match) --[[@as luamino.MatchView]]
    match.players, frame.boards = nil, {}
    if self.match and match.round ~= self.match.round then self:begin_round(match.round) end
    if not is_same(match, self.match) then
      self.match, frame.match = match, match
    end
    for number, standing in ipairs(view.match.players) do
      local board, sent = standing.view or view, self.sent[number]
      -- In a crowd, a board that has not changed is sent nothing but its `now`.
      local is_idle = sent and sent.view == board and #view.match.players > Views.MOST_EQUALS
      frame.boards[number] = is_idle and number ~= shown_large and board.now
        or self:board(number, board, standing, settings)
    end
  else
    frame.boards = { self:board(1, view, nil, settings) }
  end
  if self.events[1] then
    frame.events, self.events = self.events, {}
  end
end

return Feed
