--- The rooms of one worker: makes them, finds them by code, gives them their time, and lists them.
local Room = require("host.online.room")
local Simulators = require("host.server.simulators")
local codes = require("host.server.codes")
local fault = require("host.base.fault")
local json = require("host.base.json")
local log = require("host.server.log")
local service = require("luamino.service")
local system = require("luamino.system")

local MAX_LISTED = 500

--- A room, with what the server knows of it.
---@class luamino.HostedRoom : luamino.SimulatorTenant
---@field code string
---@field room luamino.Room
---@field maker luamino.Visitor
---@field connections table<luamino.ServerConnection, true>
---@field heard integer when anyone in it last did anything
---@field mod_bytes integer the size of the largest mod that it has been sent
---@field is_closed? boolean

---@class luamino.Rooms
---@field count integer
---@field made integer
---@field mod_bytes integer of all rooms
---@field matches integer how many have been finished
---@field due integer no room needs an update before this
---@field by_code table<string, luamino.HostedRoom>
---@field private options luamino.ServerOptions
---@field private simulators luamino.Simulators
---@field private on_result fun(result: table)
---@field private listing? string
local Rooms = {}
Rooms.__index = Rooms

---@param options luamino.ServerOptions
---@param simulators luamino.Simulators
---@param on_result fun(result: table)
---@return luamino.Rooms
function Rooms.new(options, simulators, on_result)
  local self = { options = options, simulators = simulators, on_result = on_result, by_code = {} }
  self.count, self.made, self.matches, self.due = 0, 0, 0, math.maxinteger
  self.mod_bytes = 0
  return setmetatable(self, Rooms)
end

--- The codes that the server makes are found in any letter case.
---@param code string
---@return luamino.HostedRoom?
function Rooms:find(code)
  return self.by_code[code] or self.by_code[code:lower()]
end

---@param hosted luamino.HostedRoom
---@param reason string
function Rooms:close(hosted, reason)
  if hosted.is_closed then return end
  hosted.is_closed, self.by_code[hosted.code], self.listing = true, nil, nil
  self.count, hosted.maker.rooms = self.count - 1, hosted.maker.rooms - 1
  self.mod_bytes = self.mod_bytes - hosted.mod_bytes
  pcall(hosted.room.close, hosted.room, reason) -- it may be the room that has failed
  for connection in pairs(hosted.connections) do
    connection:close(reason)
  end
  Simulators.leave(hosted)
  log("close", { room = codes.shown(hosted.code), reason = reason })
end

--- Counts a mod against the limit for all rooms, or returns false if it does not fit.
---@param hosted luamino.HostedRoom
---@param bytes integer
---@return boolean
function Rooms:hold(hosted, bytes)
  local more = math.max(0, bytes - hosted.mod_bytes)
  if self.mod_bytes + more > self.options.limits.mod_megabytes << 20 then return false end
  self.mod_bytes, hosted.mod_bytes = self.mod_bytes + more, hosted.mod_bytes + more
  return true
end

--- Calls a method of a room. A bug in that ends this room alone.
---@param hosted luamino.HostedRoom
---@param method string
function Rooms:call(hosted, method, ...)
  if hosted.is_closed then return end
  local room = hosted.room
  local ok, problem = xpcall(room[method], fault.add_traceback, room, ...)
  if not ok then
    log("bug", { room = codes.shown(hosted.code), problem = tostring(problem) })
    self:close(hosted, "the server has failed in this room")
  elseif room.is_over then
    self:close(hosted, "everyone has left")
  elseif room.due < self.due then
    self.due = room.due
  end
end

---@param path string a code, or one of the paths that ask for one
---@param maker luamino.Visitor
---@param now integer
---@return luamino.HostedRoom
function Rooms:open(path, maker, now)
  local code, length = path, codes.LENGTHS[path]
  while length and (code == path or self.by_code[code]) do
    code = codes.make(length, self.options.worker)
  end
  self.count, self.made, maker.rooms = self.count + 1, self.made + 1, maker.rooms + 1
  local hosted = { id = self.made, code = code, maker = maker, connections = {}, heard = now }
  hosted.mod_bytes = 0
  local shown = codes.shown(code)
  function hosted.on_reply(reply)
    self:call(hosted, "from_simulator", reply, system.now())
  end
  function hosted.on_failure(cause)
    self:call(hosted, "simulator_failed", cause, system.now())
  end
  hosted.room = Room.new({
    code = code,
    allow_mods = self.options.allow_mods,
    random = service.random,
    log = function(event, fields)
      fields = fields or {}
      fields.room = shown
      log(event, fields)
    end,
    simulate = function(message)
      self.simulators:send(hosted, message)
    end,
    on_change = function()
      self.listing = nil
    end,
    on_result = function(result)
      self.matches = self.matches + 1
      self.on_result(result)
    end,
  })
  self.by_code[code] = hosted
  log("open", { room = shown, address = maker.address })
  return hosted
end

---@param now integer
function Rooms:update(now)
  if now < self.due then return end
  self.due = math.maxinteger
  for _, hosted in pairs(self.by_code) do
    local due = hosted.room.due
    if due <= now then
      self:call(hosted, "update", now)
    elseif due < self.due then
      self.due = due
    end
  end
end

--- Closes the rooms in which nothing is happening.
---@param now integer
function Rooms:sweep(now)
  local seconds = self.options.limits.idle_seconds
  for _, hosted in pairs(self.by_code) do
    if now - hosted.heard > seconds * 1e9 then
      self:close(hosted, ("the room has been idle for %d seconds"):format(seconds))
    end
  end
end

--- The rooms that their owners have listed, oldest first, as a JSON list.
---@return string
function Rooms:list()
  if self.listing then return self.listing end
  local listed, order = {}, {}
  for _, hosted in pairs(self.by_code) do
    local summary = hosted.room:summary()
    if summary.is_listed then
      listed[#listed + 1], order[summary] = summary, hosted.id
    end
  end
  table.sort(listed, function(a, b)
    return order[a] < order[b]
  end)
  self.listing = json.encode(table.move(listed, 1, math.min(#listed, MAX_LISTED), 1, {}))
  return self.listing
end

return Rooms
