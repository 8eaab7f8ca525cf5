--- Saves results, and shares the list of rooms with other workers. Results wait here while the
--- database is away.
local Child = require("host.server.child")
local codes = require("host.server.codes")
local json = require("host.base.json")
local log = require("host.server.log")
local system = require("luamino.system")
local text = require("host.base.text")

local SECOND = 1000000000

--- A worker that has been silent for this many seconds is taken for dead.
local EXPIRY = 5

local MAX_UNSAVED, BATCH = 10000, 100

---@class luamino.Store
---@field problem? string why the database is out of reach
---@field unsaved table[]
---@field lost integer how many results went to the log, for lack of room
---@field private settings table
---@field private list fun(): string
---@field private child? luamino.Child
---@field private due integer
---@field private others string[]
---@field private others_expire integer
local Store = {}
Store.__index = Store

---@param place string
---@return boolean
function Store.is_shared(place)
  return place:find("^postgres://") ~= nil or place:find("^postgresql://") ~= nil
end

---@param place string the path of an SQLite file, the address of PostgreSQL, or "none"
---@param worker string?
---@param list fun(): string gives this worker's rooms as a JSON list
---@return luamino.Store
function Store.new(place, worker, list)
  local settings =
    { place = place, is_shared = Store.is_shared(place), worker = worker or "", expiry = EXPIRY }
  local self = { settings = settings, list = list, unsaved = {}, lost = 0, due = 0 }
  self.others, self.others_expire = {}, 0
  return setmetatable(self, Store)
end

---@param result table as a room gives it
function Store:save(result)
  if self.settings.place == "none" then return end
  local winner = result.players[result.winner]
  result.room = codes.shown(result.room)
  if #self.unsaved >= MAX_UNSAVED then
    self.lost = self.lost + 1
    return log("unsaved", { result = json.encode(result) })
  end
  table.insert(self.unsaved, {
    id = codes.make(20),
    finished_at = os.time(),
    room = result.room,
    title = text.printable(result.title or ""),
    seconds = result.seconds,
    winner = winner and text.printable(winner.name),
    details = json.encode(result),
  })
end

--- The rooms of the other workers, as a JSON list for each.
---@param now integer
---@return string[]
function Store:rooms_elsewhere(now)
  return now < self.others_expire and self.others or {}
end

---@private
function Store:exchange()
  local results = table.move(self.unsaved, 1, math.min(#self.unsaved, BATCH), 1, {})
  if not self.child or self.child.failure then self.child = Child.start("store", self.settings) end
  local request = { results = results, rooms = self.settings.is_shared and self.list() or nil }
  self.child:ask(request, function(reply, cause)
    local problem, now = cause and "its process " .. cause or reply.problem, system.now()
    if problem ~= self.problem then
      log(problem and "database-down" or "database-up", { cause = problem })
    end
    self.problem, self.due = problem, now + SECOND
    if problem then return end
    self.unsaved = table.move(self.unsaved, #results + 1, #self.unsaved, 1, {})
    self.others, self.others_expire = reply.others, now + EXPIRY * SECOND
    if #self.unsaved >= BATCH then self.due = now end
  end)
end

---@return boolean
function Store:is_busy()
  return self.child ~= nil and self.child:is_busy()
end

---@param now integer
function Store:update(now)
  local has_work = self.settings.is_shared or self.unsaved[1]
  if has_work and now >= self.due and not self:is_busy() then self:exchange() end
  if self.child then self.child:update(now) end
end

--- Waits a few seconds at most to save what is left, and to publish the list a last time.
function Store:close()
  local deadline = system.now() + 3 * SECOND
  local function settle()
    while self:is_busy() and system.now() < deadline do
      self.child:update(system.now())
      system.sleep(SECOND // 1000)
    end
    return not self:is_busy()
  end
  local has_work = settle() and (self.settings.is_shared or self.unsaved[1])
  while has_work do
    self:exchange()
    has_work = settle() and not self.problem and self.unsaved[1]
  end
  for _, row in ipairs(self.unsaved) do
    log("unsaved", { result = row.details })
  end
  if self.child then self.child:close() end
end

return Store
