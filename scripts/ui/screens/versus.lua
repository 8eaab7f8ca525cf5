--- Sets up a match, or a game for a bot to play.
local Bots = require("host.bots")
local Preview = require("ui.playfield.preview")
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local crowd = require("host.bots.crowd")
local fault = require("host.base.fault")
local listings = require("ui.text.listings")
local rows = require("ui.widgets.rows")
local setup_page = require("ui.widgets.setup_page")
local standalone = require("host.base.standalone")
local strings = require("ui.text.strings")
local suited = require("host.play.suited_bot")
local widgets = require("ui.widgets")

---@class luamino.VersusScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field protected chosen table<string, any>
---@field protected listings table<string, table<string, luamino.Listing>> by kind and id
---@field private preview { key: string, picture: luamino.Preview?, problem: string? }?
---@field protected ids table<string, string[]> by kind
---@field private fixed luamino.Setup?
local Screen = { title_key = "versus.title" }
Screen.__index = Screen

local SPEEDS = { 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 6, 10 }

--- Opponents who are people. No bot's id starts with a colon.
local PEOPLE = { [":keyboard"] = "keyboard", [":gamepad"] = "gamepad" }

--- The opponent's mode, when it is the player's.
local SAME = ":same"

---@type table<string, any>
local DEFAULTS =
  { against = SAME, match = "versus", mode = "zen", opponent = "beam", speed = 0.75, rounds = 2 }

---@param app luamino.App
---@param fixed? luamino.Setup a mode that names its match, so that only the others are to be chosen
---@return luamino.VersusScreen
function Screen.new(app, fixed)
  local chosen = app.features.named.choices:of_screen(fixed and "partner" or "versus")
  local defaults = fixed and copy(DEFAULTS, { mode = fixed.mode, match = fixed.match }) or DEFAULTS
  setmetatable(chosen, { __index = defaults })
  local self = setmetatable({ app = app, chosen = chosen, list = widgets.list(app, {}) }, Screen)
  self.fixed = fixed
  self:relist()
  return self
end

--- A choice whose definition has gone is forgotten, once all mods have been read.
function Screen:relist()
  self.listings, self.ids = {}, {}
  local all, chosen = standalone.offered((catalog.at_hand())), self.chosen
  for name, kind in pairs({ match = "match", mode = "mode", against = "mode", opponent = "bot" }) do
    self.ids[kind], self.listings[kind] = listings.of_kind(all, kind)
    local is_known = self.listings[kind][chosen[name]]
      or PEOPLE[chosen[name]]
      or chosen[name] == SAME
    if not is_known and catalog.read_ahead(0) then chosen[name] = nil end
    if standalone.game and not is_known and kind ~= "bot" then chosen[name] = self.ids[kind][1] end
  end
  self:refresh()
end

--- A definition's title or description, translated.
---@private
---@param kind string
---@param id string
---@param field "title"|"description"
---@return string
function Screen:about(kind, id, field)
  if id == SAME then return strings.get("versus.same" .. (field == "title" and "" or "_help")) end
  if PEOPLE[id] then
    return strings.get("versus." .. PEOPLE[id] .. (field == "title" and "" or "_help"))
  end
  local listing = self.listings[kind][id]
  return listing and strings.translate(listing[field], listing.translations) or id
end

--- The usual bot knows only full rows, so another stands in for it where cells clear otherwise.
---@protected
---@param mode string that it is to play
---@return table
function Screen:bot(mode)
  local chosen = self.chosen
  local id = PEOPLE[chosen.opponent] and DEFAULTS.opponent or chosen.opponent
  if id == DEFAULTS.opponent then id = suited({ mode = mode, seed = 1 }, nil, 1) end
  return { id = id, options = { speed = chosen.speed } }
end

--- Starts a match in which the first boards are people's, and the rest the bot's.
---@protected
---@param people integer
function Screen:start_match(people)
  local setup = {
    mode = self.chosen.mode,
    match = self.chosen.match,
    rounds = not self.fixed and self.chosen.rounds or nil,
    options = self.fixed and self.fixed.options,
    players = {},
  }
  local flags = { bots = {}, second = people == 2 and PEOPLE[self.chosen.opponent] or nil }
  local against = self.chosen.against ~= SAME and self.chosen.against or nil
  local rules = catalog.load("match", self.chosen.match)
  local count, suitable =
    self.chosen.players or rules.players or rules.wells and #rules.wells or 2, {}
  for number = 1, count do
    local is_partner = rules.wells and rules.wells[number] == rules.wells[1]
    local mode = number > 1 and not is_partner and against or nil
    local played = mode or setup.mode
    suitable[played] = suitable[played] or self:bot(played)
    local bot = number > people and suitable[played] or nil
    if bot and count > Bots.CROWD then bot = crowd(number, bot.id, self.chosen.speed) end
    setup.players[number] = { name = bot and (self.listings.bot[bot.id] or {}).title, mode = mode }
    flags.bots[#flags.bots + 1] = bot
  end
  self.app:push("play", setup, flags)
end

---@private
function Screen:start()
  local device, pads = PEOPLE[self.chosen.opponent], self.app.features.named.gamepad
  if device == "gamepad" and not next(pads.names) then
    return self.app:warn(strings.get("versus.no_gamepad"))
  end
  self:start_match(device and 2 or 1)
end

---@protected
---@param name string of the choice, and of its label
---@param choices any[]
---@param show fun(value: any): string
---@param help? fun(): string
---@return luamino.Row
function Screen:choice(name, choices, show, help)
  local row = {
    label = strings.find("versus." .. name) or strings.get("royale." .. name),
    choices = choices,
    show = show,
    help = help,
  }
  return widgets.choice(rows.bind(row, self.chosen, name, function()
    self:refresh()
  end))
end

---@protected
---@param name string
---@param kind string
---@param ids string[]
---@return luamino.Row
function Screen:definition_choice(name, kind, ids)
  return self:choice(name, ids, function(id)
    return self:about(kind, id, "title")
  end, function()
    return self:about(kind, self.chosen[name], "description")
  end)
end

--- The rows for a mode that names its match.
---@private
---@param others string[] who may play the other boards
---@param keys luamino.Row
---@param speed luamino.Row
function Screen:list_partners(others, keys, speed)
  local partner = self:definition_choice("opponent", "bot", others)
  if catalog.load("match", self.chosen.match).wells then
    partner.label = strings.get("versus.partner")
  end
  self.list:set_rows({
    rows.primary("menu.start", self.start, self),
    partner,
    self.chosen.opponent == ":keyboard" and keys or speed,
    widgets.heading({ label = strings.get("versus.watch"), height = 36 }),
    rows.button("versus.watch_bots", function()
      self:start_match(0)
    end),
  })
end

---@protected
function Screen:refresh()
  local opponents = { table.unpack(self.ids.bot) }
  table.move({ ":keyboard", ":gamepad" }, 1, 2, #opponents + 1, opponents)
  local keys = rows.button("versus.keys", function()
    self.app:push("versus_keys", self.chosen.mode)
  end)
  local speed = self:choice("speed", SPEEDS, function(value)
    return strings.get("versus.pieces_a_second", { speed = ("%g"):format(value) })
  end)
  if self.fixed then return self:list_partners(opponents, keys, speed) end
  self.list:set_rows({
    rows.primary("versus.start", self.start, self),
    self:definition_choice("opponent", "bot", opponents),
    self.chosen.opponent == ":keyboard" and keys or speed,
    self:definition_choice("match", "match", self.ids.match),
    self:definition_choice("mode", "mode", self.ids.mode),
    self:definition_choice("against", "mode", { SAME, table.unpack(self.ids.mode) }),
    self:choice("rounds", setup_page.ROUNDS, tostring),
    widgets.heading({ label = strings.get("versus.watch"), height = 36 }),
    rows.button("versus.watch_match", function()
      self:start_match(0)
    end),
    rows.button("versus.watch_alone", function()
      self.app:push("play", { mode = self.chosen.mode }, { bots = { self:bot(self.chosen.mode) } })
    end),
  })
end

---@param event luamino.InputEvent
---@return boolean?
function Screen:event(event)
  return self.list:event(event)
end

--- Loads the chosen rules, if they have changed, to picture their board.
function Screen:update()
  local key = self.chosen.match .. "\0" .. self.chosen.mode
  if self.preview and self.preview.key == key then return end
  local setup = { mode = self.chosen.mode, match = self.chosen.match, seed = 1 }
  setup.players = self.chosen.players and { {}, {} }
  local ok, result = fault.catch(Preview.new, setup)
  self.preview =
    { key = key, picture = ok and result or nil, problem = not ok and result.message or nil }
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local preview, match = self.preview or {}, self.chosen.match
  local title = self.fixed and self:about("mode", self.chosen.mode, "title")
  setup_page.draw(self.list, {
    title = title or strings.get(self.title_key),
    accept = "menu.start",
    card = {
      title = self:about("match", match, "title"),
      text = preview.problem or self:about("match", match, "description"),
      is_problem = preview.problem ~= nil,
      preview = preview.picture,
    },
  }, w, h)
end

return Screen
