--- A room, from connecting to leaving. Its matches are played on the game's screen, over this one.
local Chat = require("ui.screens.online.chat")
local Invitation = require("ui.screens.online.invitation")
local Lobby = require("ui.screens.online.lobby")
local Visit = require("ui.screens.online.visit")
local copy = require("host.base.copy")
local first_rules = require("ui.screens.online.first_rules")
local forms = require("ui.screens.online.forms")
local rows = require("ui.widgets.rows")
local rules = require("host.online.rules")
local status = require("ui.screens.online.status")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local widgets = require("ui.widgets")
local words = require("ui.screens.online.words")

---@class luamino.RoomScreen: luamino.Screen
---@field app luamino.App
---@field visit luamino.Visit
---@field chat luamino.Chat
---@field lobby? luamino.Lobby once the server has described the room
---@field invitation luamino.Invitation from then too
---@field list luamino.List the ways on while there is no room to show
---@field package setup? luamino.Setup the rules that this machine last sent
---@field package names? table<integer, string> of the members, by id, as last described
---@field package title? string of the rules, as last described
---@field package is_match_due? boolean a match has begun, and is yet to be shown
local Room = {}
Room.__index = Room

---@param app luamino.App
---@param request luamino.VisitRequest
---@return luamino.RoomScreen
function Room.new(app, request)
  local self = setmetatable({ app = app, list = widgets.list(app, {}) }, Room)
  self.chat = Chat.new(app, function(text)
    return assert(self.visit.client):say(text)
  end)
  self:open(request)
  return self
end

---@package
---@param request luamino.VisitRequest
function Room:open(request)
  self.visit, self.setup = Visit.new(request, self.app.settings), request.setup
  self.lobby, self.names, self.title = nil, nil, nil
  self.list:set_rows({ rows.button("common.back", self.app.pop, self.app) })
end

function Room:close()
  self.visit:close()
end

--- Closes the screens that lie over this one.
function Room:come_to_top()
  while self.app:top() ~= self do
    self.app:pop()
  end
end

function Room:leave_room()
  self:come_to_top()
  self.app:pop()
end

--- Leaving is asked about if it ends the room for others, or gives up a match.
function Room:ask_to_leave()
  local client, note = assert(self.visit.client), nil
  local match = client.match
  for _, member in ipairs(self.visit.hosting and assert(client.room).members or {}) do
    if member.id ~= client.id and not member.bot then note = "online.leave_hosting" end
  end
  note = note or match and match.seat and not match.result and "online.leave_match" or nil
  if not note then return self:leave_room() end
  self.app:push("online.form", {
    title = strings.get("online.leave"),
    note = strings.get(note),
    rows = {
      rows.button("online.stay", self.app.pop, self.app),
      rows.button("online.leave", self.leave_room, self),
    },
  })
end

function Room:add_bot()
  forms.add_bot(self.app, assert(self.visit.client), self.setup)
end

function Room:choose_rules()
  local app, client = self.app, assert(self.visit.client)
  app:push("online.rules", self.setup or (first_rules(app, true)), function(setup)
    client:set_rules(app:attempt(rules.pack, setup))
    local kept = app.features.named.choices:of_screen("online")
    self.setup, kept.mode, kept.match, kept.rounds = setup, setup.mode, setup.match, setup.rounds
  end)
end

--- The game's screen, if it is showing the latest match.
---@package
---@return luamino.Play?
function Room:playing()
  local match = (self.visit.client or {}).match
  for _, screen in ipairs(self.app.stack) do
    local play = screen --[[@as luamino.Play]]
    if screen.name == "play" and match and play.flags.online == match then return play end
  end
end

--- Says which board is the player's, since every seat sees them in the same order.
---@param playfield luamino.Playfield
---@param seat integer?
local function mark_board(playfield, seat)
  local name_of = assert(playfield.name_of)
  function playfield.name_of(number)
    local name = name_of(number)
    return number == seat and ("%s · %s"):format(name, strings.get("online.you")) or name
  end
end

function Room:show_match()
  local match = assert(assert(self.visit.client).match)
  self:come_to_top()
  assert(self.lobby):focus_first()
  if match.is_over then return end
  local flags = { online = match, room = self, exit_label = "online.to_room" }
  mark_board(self.app:push("play", match.session.setup, flags).playfield, match.seat)
end

--- Puts news of the room in the chat.
---@package
---@param key string
---@param values table?
function Room:announce(key, values)
  self.chat:add({ text = strings.get("online." .. key, values) })
end

--- What to do with each thing that the client tells.
---@type table<string, fun(screen: luamino.RoomScreen, value: any)>
local on = {}

function on.state(screen)
  local visit, app = screen.visit, screen.app
  if visit:state() ~= "closed" then return end
  local problem, request = visit:problem(), visit.request
  local list = { rows.button("common.back", app.pop, app) }
  local function offer(key, changes)
    table.insert(
      list,
      1,
      rows.primary(key, function()
        visit:close()
        screen:open(copy(request, changes()))
      end)
    )
  end
  local kind = words.kind_of(problem)
  if kind == "no_room" then
    offer("online.make_this_room", function()
      local setup, packed = first_rules(app, false)
      return { setup = setup, rules = packed }
    end)
  elseif request.place and (kind == "unreachable" or kind == "lost" or kind == "full") then
    offer("online.retry", function()
      return { place = visit:places()[1] }
    end)
  end
  screen.list:set_rows(list)
  screen.list:focus(1)
  -- The results of a match stay for as long as they are being read.
  local play = screen:playing()
  if not (play and play.state == "over") then screen:come_to_top() end
end

function on.room(screen)
  local client, names, before = assert(screen.visit.client), {}, screen.names
  local room = assert(client.room)
  if not screen.lobby then
    screen.invitation =
      Invitation.new(screen.app, screen.visit:places(), (screen.visit.hosting or {}).reach)
    screen.lobby = Lobby.new(screen, client)
  end
  for _, member in ipairs(room.members) do
    names[member.id] = member.name
    if before and not before[member.id] then screen:announce("joined", member) end
  end
  for id, name in pairs(before or {}) do
    if not names[id] then screen:announce("left", { name = name }) end
  end
  local title = room.rules and room.rules.title
  if title and screen.title and title ~= screen.title then
    local mode, match = words.split_title(title)
    screen:announce("new_rules", { mode = mode, match = match })
  end
  screen.names, screen.title = names, title
  screen.lobby:refresh()
end

function on.chat(screen, line)
  screen.chat:add(line)
  screen.app:feedback("move")
end

function on.notice(screen, text)
  screen.app:warn(words.sentence(text))
end

function on.not_saved(screen, cause)
  screen.app:warn(strings.get("history.not_saved", { cause = cause }))
end

function on.match(screen)
  screen.is_match_due = true
end

function on.result(screen, match)
  local winner = match.session.setup.players[match.result.winner]
  if winner and not match.session.info.match.is_coop then
    screen:announce("won", winner)
  elseif not match.result.problem then
    screen:announce(match.session.info.match.is_coop and "ended" or "drawn")
  end
  -- A match that nobody is looking at still has to be played to its end, to be saved.
  if not screen:playing() then match:close() end
  if screen.lobby then screen.lobby:refresh() end
end

--- Takes what the server has sent.
function Room:poll()
  local app, visit = self.app, self.visit
  for _, news in ipairs(visit:update(app.now)) do
    on[news[1]](self, news[2])
    app:animate()
  end
  if self.is_match_due and self.lobby then
    self.is_match_due = false
    self.lobby:refresh()
    self:show_match()
  end
  -- A ping that lay unread until the next tick would set the room's clock wrong.
  if visit.is_expecting then app:animate(system.os ~= "web" and 0.004 or nil) end
end

--- A match goes on under a dialog, though only the screen on top is updated.
function Room:run_frame()
  self:poll()
  local play = self:playing()
  if play and play ~= self.app:top() then play:update() end
end

---@return boolean
function Room:is_open()
  return self.lobby ~= nil and self.visit:state() ~= "closed"
end

--- As the client's, but it is still connecting until it has a room with rules to show.
---@return string
function Room:state()
  local state, room = self.visit:state(), self.lobby and self.visit.client.room
  return state == "connected" and not (room and room.rules) and "connecting" or state
end

---@param event luamino.InputEvent
---@return boolean
function Room:event(event)
  -- A second press of the key that joined must not leave again.
  if event.nav == "accept" and self:state() == "connecting" then return true end
  return (self:is_open() and assert(self.lobby) or self.list):event(event)
end

---@param w number
---@param h number
function Room:draw(w, h)
  if not self:is_open() then return status.draw(self.app, self.visit, self.list, w, h) end
  assert(self.lobby):draw(w, h)
  status.draw_banner(self.app, self.visit, w)
end

return Room
