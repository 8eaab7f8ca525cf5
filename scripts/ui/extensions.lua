--- The features of the app or of a game: objects whose methods are called if they exist.
local by_order = require("host.base.by_order")
local modules = require("host.base.modules")

---@class luamino.Extensions
---@field named table<string, table> each feature, by its file's name
---@field private list table[]
---@field private having table<string, table[]> the features that have each method
local Extensions = {}
Extensions.__index = Extensions

--- Calls `new(owner)` of each file in a package. A feature that does not apply returns nil.
---@param package string
---@param owner table
---@return luamino.Extensions
function Extensions.load(package, owner)
  local self, found = setmetatable({ list = {}, named = {}, having = {} }, Extensions), {}
  for i, name in ipairs(modules(package)) do
    local module = require(package .. "." .. name)
    found[i] = { name = name, order = module.order, new = module.new }
  end
  for _, module in ipairs(by_order(found)) do
    self:add(module.name, module.new(owner))
  end
  return self
end

---@param name string
---@param feature table?
function Extensions:add(name, feature)
  self.list[#self.list + 1], self.named[name] = feature, feature
  self.having = {}
end

---@private
---@param method string
---@return table[]
function Extensions:find(method)
  local found = {}
  for _, feature in ipairs(self.list) do
    found[#found + 1] = feature[method] and feature or nil
  end
  self.having[method] = found
  return found
end

--- Calls a method of every feature. Returns whether any returned true.
---@param method string
---@return boolean
function Extensions:call(method, ...)
  local any = false
  for _, feature in ipairs(self.having[method] or self:find(method)) do
    if feature[method](feature, ...) == true then any = true end
  end
  return any
end

--- Calls a method of each feature until one returns a value, and returns that.
---@param method string
---@return any
function Extensions:offer(method, ...)
  for _, feature in ipairs(self.having[method] or self:find(method)) do
    local result = feature[method](feature, ...)
    if result then return result end
  end
end

return Extensions
