--- Online play: hosting a room, joining one, and the public rooms of a server.
local RoomList = require("host.online.room_list")
local ask_page = require("host.base.ask_page")
local dial = require("host.online.dial")
local draw = require("luamino.draw")
local first_rules = require("ui.screens.online.first_rules")
local input = require("ui.input")
local link = require("host.online.link")
local name_field = require("ui.screens.online.name_field")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local system = require("luamino.system")
local theme = require("ui.look.theme")
local widgets = require("ui.widgets")
local words = require("ui.screens.online.words")

---@class luamino.OnlineScreen: luamino.Screen
---@field app luamino.App
---@field list luamino.List
---@field rooms luamino.List
---@field private typed { link: string, server: string }
---@field private chosen table<string, any> what is kept for the next run
---@field private name_field luamino.Row
---@field private server? string the one whose rooms are listed
---@field private listing? luamino.RoomList
local Screen = {}
Screen.__index = Screen

local IS_WEB, NO_SERVER = system.os == "web", "none"
local GAP, HELP_HEIGHT, ROOM_HEIGHT, TWO_COLUMNS = 24, 52, 56, 860

---@param app luamino.App
---@return luamino.OnlineScreen
function Screen.new(app)
  local server = app.settings:get("server")
  local self = setmetatable({
    app = app,
    list = widgets.list(app, {}),
    rooms = widgets.list(app, {}),
    typed = { link = "", server = server ~= NO_SERVER and server or "" },
    chosen = app.features.named.choices:of_screen("online"),
    name_field = name_field(app),
  }, Screen)
  self.rooms.active = false
  self:use_server()
  return self
end

--- Takes up the server that has been typed, or else a page's own.
---@private
function Screen:use_server()
  local typed = self.typed.server:gsub("[%s,#]", "")
  local place = link.read_address(typed)
  if typed ~= "" and not place then return self.app:warn(strings.get("online.bad_server")) end
  local setting = place and typed or NO_SERVER
  if setting ~= self.app.settings:get("server") then self.app:set("server", setting) end
  self.server = place and place.server or IS_WEB and ask_page("own_server") or nil
  if self.listing then self.listing:close() end
  self.listing = self.server and RoomList.new(dial(self.server .. "/rooms")) or nil
  self:list_rooms()
  -- A server adds a row above, and the focus must stay on its field.
  local from_end = self.list.rows[1] and #self.list.rows - self.list.index
  self.list:set_rows(self:make_rows())
  if from_end then self.list:focus(#self.list.rows - from_end) end
end

function Screen:leave()
  self.name_field:save()
  if self.listing then self.listing:close() end
end

---@private
---@param request luamino.VisitRequest
function Screen:enter_room(request)
  self.name_field:save()
  self.app:push("online.room", request)
end

--- Makes a room on a server, or with none, on this machine.
---@private
---@param server string?
function Screen:make_room(server)
  local app, is_secret = self.app, self.chosen.is_secret
  local request = { is_shared = not self.chosen.is_local, is_secret = is_secret }
  request.place = server and { server = server, code = is_secret and "new-private" or "new" }
  request.setup, request.rules = first_rules(app, not server)
  self:enter_room(request)
end

---@private
---@param text string
function Screen:join(text)
  local place = link.read(text, self.server)
  if place then return self:enter_room({ place = place }) end
  self.app:warn(strings.get(link.read(text, "") and "online.needs_server" or "online.bad_link"))
end

---@private
function Screen:paste_and_join()
  self.app.features.named.clipboard:read(function(text)
    self:join(text)
  end)
end

---@private
---@return luamino.Row[]
function Screen:make_rows()
  local list, chosen, can_host = {}, self.chosen, package.preload["luamino.hub"] ~= nil
  local function add(key, row)
    list[#list + 1], row.help = row, strings.get(("online.%s_help"):format(key))
  end
  local function field(key, run)
    local row = { label = strings.get("online." .. key), limit = 400, run = run }
    row.placeholder = strings.get(("online.%s_example"):format(key))
    add(key, widgets.field(rows.bind(row, self.typed, key)))
  end
  if can_host then add("host", rows.primary("online.host", self.make_room, self)) end
  if self.server then
    add(
      "make",
      (can_host and rows.button or rows.primary)("online.make", function()
        self:make_room(self.server)
      end)
    )
  end
  field("link", function()
    if self.typed.link == "" then return self:paste_and_join() end
    self:join(self.typed.link)
  end)
  add("name", self.name_field)
  list[#list + 1] = widgets.heading({ label = strings.get("online.options"), height = 34 })
  if can_host then
    local row = { label = strings.get("online.local") }
    add("local", widgets.toggle(rows.bind(row, chosen, "is_local")))
  end
  add(
    "secret",
    widgets.toggle(rows.bind({ label = strings.get("online.secret") }, chosen, "is_secret"))
  )
  field("server", function()
    self:use_server()
  end)
  return list
end

---@param room luamino.ListedRoom
---@param box luamino.Box
local function draw_room(room, box)
  local middle, right = box.y + box.h / 2, box.x + box.w - 14
  local is_open = room.players < room.seats
  local count = { font = "bold", size = 20, color = is_open and "good" or "muted", align = "right" }
  local width = box.w
    - 56
    - paint.text(("%d/%d"):format(room.players, room.seats), right, middle, count)
  draw.rect(box.x + 12, middle - 16, 4, 32, theme.color[room.is_playing and "accent" or "good"], 2)
  local mode, match = words.split_title(room.title)
  local parts = { match, strings.get(room.is_playing and "online.playing" or "online.waiting") }
  parts[#parts + 1] = room.has_mod and strings.get("online.has_mod") or nil
  parts[#parts + 1] = room.code
  paint.text(mode, box.x + 28, middle - 9, { font = "bold", width = width })
  local style = { size = 13, color = "muted", width = width }
  paint.text(table.concat(parts, " · "), box.x + 28, middle + 12, style)
end

---@private
function Screen:list_rooms()
  local list, code = {}, (self.rooms:focused() or {}).code
  for index, room in ipairs((self.listing or {}).rooms or {}) do
    list[index] = widgets.button({
      label = "",
      code = room.code,
      height = ROOM_HEIGHT,
      draw = function(_, box)
        draw_room(room, box)
      end,
      run = function()
        self:enter_room({ place = { server = assert(self.server), code = room.code } })
      end,
    })
  end
  self.rooms:set_rows(list)
  for index, row in ipairs(list) do
    if row.code == code then self.rooms:focus(index) end
  end
  if not list[1] then self:focus_rooms(false) end
end

---@private
---@param on boolean
function Screen:focus_rooms(on)
  self.rooms.active, self.list.active = on, not on
end

--- The app's feature `online` calls it ten times a second.
function Screen:poll()
  if not (self.listing and self.app:top() == self and self.listing:update(self.app.now)) then
    return
  end
  self:list_rooms()
  self.app:animate()
end

---@param event luamino.InputEvent
---@return boolean
function Screen:event(event)
  if event.x then
    if self.rooms:index_at(event) or self.list:index_at(event) then
      self:focus_rooms(self.rooms:index_at(event) ~= nil)
    end
    return self.list:event(event) or self.rooms:event(event)
  end
  if (self.rooms.active and self.rooms or self.list):event(event) then return true end
  if event.shortcut == "ctrl+v" then
    self:paste_and_join()
  elseif
    self.rooms.rows[1] and (input.TABS[event.nav] or event.nav == "left" or event.nav == "right")
  then
    self:focus_rooms(not self.rooms.active)
    self.app:feedback("move")
  else
    return false
  end
  return true
end

---@private
---@param box luamino.Box
function Screen:draw_rooms(box)
  local x, width, listing = box.x + 24, box.w - 48, self.listing
  paint.panel(box.x, box.y, box.w, box.h)
  paint.text(
    strings.get("online.public"),
    x,
    box.y + 28,
    { font = "heading", size = 20, width = width }
  )
  self.rooms:draw({ x = box.x + 10, y = box.y + 52, w = box.w - 20, h = box.h - 62 })
  if self.rooms.rows[1] then return end
  local key = not listing and "no_server"
    or listing and listing.problem and "no_list"
    or listing and listing.rooms and "no_rooms"
  local note = strings.get("online." .. (key or "connecting"))
  if key == "no_list" then note = note .. "\n" .. words.sentence(assert(listing).problem or "") end
  local style = { size = 15, color = "muted", width = width }
  paint.paragraph(note, x, box.y + 50, style, math.floor((box.h - 56) / paint.leading(style)))
end

---@param w number
---@param h number
function Screen:draw(w, h)
  local hints = { { "vertical" }, { "accept", strings.get("common.open") } }
  hints[#hints + 1] = self.rooms.rows[1] and { "next", strings.get("online.public") } or nil
  hints[#hints + 1] = { "Ctrl V", strings.get("online.paste") }
  hints[#hints + 1] = { "back" }
  local area = page.draw(strings.get("online.title"), hints, w, h)
  local is_beside = area.w >= TWO_COLUMNS or area.h < 520
  local width = is_beside and area.w * (area.w >= TWO_COLUMNS and 0.5 or 0.6) or area.w
  local height = math.min(self.list:height(), area.h - HELP_HEIGHT)
  self.list:draw({ x = area.x, y = area.y, w = width, h = height })
  page.help(
    area.x,
    area.y + height + 10,
    width,
    self.list.active and self.list:focused().help or ""
  )
  local left, top = is_beside and width + GAP or 0, is_beside and 0 or height + HELP_HEIGHT + 10
  self:draw_rooms({ x = area.x + left, y = area.y + top, w = area.w - left, h = area.h - top })
end

return Screen
