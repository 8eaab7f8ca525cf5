--- A stay in a room: the client, and the server too if this machine is the host.
local Client = require("host.online.client")
local ask_page = require("host.base.ask_page")
local dial = require("host.online.dial")
local link = require("host.online.link")
local system = require("luamino.system")

---@class luamino.VisitRequest
---@field place? luamino.RoomPlace the room to join; without it, this machine hosts one
---@field is_shared? boolean other machines may reach the room that this one hosts
---@field is_secret? boolean that room has a long code
---@field setup? luamino.Setup the rules, should the room be new
---@field rules? luamino.RoomRules those, packed
---@field seats? integer
---@field name? string in place of the setting
---@field watches? boolean

---@class luamino.Visit
---@field request luamino.VisitRequest
---@field client? luamino.Client nil until this machine's server listens
---@field hosting? luamino.Hosting
---@field is_expecting boolean something has been sent that the server has yet to answer
---@field private settings luamino.Settings
---@field private news [string, any][]
local Visit = {}
Visit.__index = Visit

local IS_WEB = system.os == "web"

---@param request luamino.VisitRequest
---@param settings luamino.Settings
---@return luamino.Visit
function Visit.new(request, settings)
  local self = { request = request, settings = settings, news = {}, is_expecting = false }
  setmetatable(self, Visit)
  if request.place then
    self:connect(request.place)
  else
    local options = { is_shared = request.is_shared, allow_mods = true }
    self.hosting = require("host.server.hosting").start(options)
  end
  return self
end

--- Makes a socket keep `is_expecting` true to its traffic.
---@private
---@param socket luamino.Socket
---@return luamino.Socket
function Visit:watch(socket)
  return {
    send = function(_, bytes)
      self.is_expecting = true
      socket:send(bytes)
    end,
    receive = function()
      local bytes, cause = socket:receive()
      if bytes or cause then self.is_expecting = false end
      return bytes, cause
    end,
    close = function()
      self.is_expecting = false
      socket:close()
    end,
  }
end

---@private
---@param place luamino.RoomPlace
function Visit:connect(place)
  local request, open = self.request, dial(link.write(place))
  self.client = Client.new({
    dial = function(code)
      local socket, cause = open(code)
      return socket and self:watch(socket), cause
    end,
    name = request.name or self.settings:get("name"),
    rules = request.rules,
    seats = request.seats,
    watches = request.watches,
    token = IS_WEB and ask_page("kept_seat", place) or nil,
    handling = function(rate)
      return self.settings:handling(rate)
    end,
    notify = function(what, value)
      if what == "state" then self:keep_seat() end
      table.insert(self.news, { what, value })
    end,
  })
end

--- Tells the page which seat to come back to if it is reloaded.
---@private
function Visit:keep_seat()
  local client, place = assert(self.client), self.request.place
  if not (IS_WEB and place and client.code) then return end
  local seat = { server = place.server, code = client.code, token = client.token }
  ask_page("keep_seat", client.state ~= "closed" and seat or nil)
end

--- Returns what the client has told since the last call, as names with their values.
---@param now integer
---@return [string, any][]
function Visit:update(now)
  local hosting = self.hosting
  if hosting and not hosting.problem then
    hosting:update()
    if hosting.url and not self.client then
      self:connect({
        server = hosting.url,
        code = self.request.is_secret and "new-private" or "new",
      })
    elseif hosting.problem then
      if self.client then self.client:leave() end
      table.insert(self.news, { "state" })
    end
  end
  if self.client then self.client:update(now) end
  local news = self.news
  self.news = {}
  return news
end

---@return "connecting"|"connected"|"reconnecting"|"closed"
function Visit:state()
  if self.client then return self.client.state end
  return assert(self.hosting).problem and "closed" or "connecting"
end

--- Why it has closed, in English.
---@return string
function Visit:problem()
  return (self.client or {}).problem or (self.hosting or {}).problem or ""
end

--- The room as others would name it, for each of the host's addresses.
---@return luamino.RoomPlace[]
function Visit:places()
  local code, places = (self.client or {}).code, {}
  if not code then return places end
  if not self.hosting then return { { server = self.request.place.server, code = code } } end
  for index, address in ipairs(self.hosting:links(code)) do
    places[index] = link.read_address(address)
  end
  return places
end

function Visit:close()
  if self.client then self.client:leave() end
  if self.hosting then self.hosting:stop() end
end

return Visit
