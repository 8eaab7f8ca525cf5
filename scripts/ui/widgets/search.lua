--- A box above a list that takes whatever is typed, while the list keeps the focus.
local strings = require("ui.text.strings")
local unicode = require("luamino.unicode")
local widgets = require("ui.widgets")

---@class luamino.SearchBox
---@field query string
---@field private app luamino.App
---@field private field luamino.Row
local Search = { HEIGHT = 42 }
Search.__index = Search

---@param app luamino.App
---@param changed fun()
---@return luamino.SearchBox
function Search.new(app, changed)
  local self = setmetatable({ app = app, query = "" }, Search)
  self.field = widgets.field({
    placeholder = function()
      return strings.get("menu.search")
    end,
    get = function()
      return self.query
    end,
    set = function(text)
      text = text:gsub("^ +", "")
      if text == self.query then return end
      self.query = text
      changed()
    end,
  })
  return self
end

--- Once there is a query, Space is a part of it, and Back clears it.
---@param event luamino.InputEvent
---@return boolean used
function Search:event(event)
  local is_typing = self.query ~= ""
  if is_typing and event.nav == "back" then
    self.field.set("")
    return true
  end
  local edits = event.type == "text"
    or event.key == "backspace"
    or is_typing and event.key == "space"
  return edits and self.field:event(event, self.app) or false
end

--- The items that have every word of the query, in any letter case. Those whose titles start with
--- it come first, then those whose titles hold it, and otherwise they keep their order.
---@generic T
---@param items T[]
---@param words_of fun(item: T): string, string? its title, and more to look in
---@return T[]
function Search:filter(items, words_of)
  local query, tiers = unicode.fold(self.query):gsub(" +$", ""), { {}, {}, {} }
  for _, item in ipairs(items) do
    local title, more = words_of(item)
    local all, matches = unicode.fold(title .. " " .. (more or "")), true
    for word in query:gmatch("[^ ]+") do
      matches = matches and all:find(word, 1, true) ~= nil
    end
    local at = matches and unicode.fold(title):find(query, 1, true)
    if matches then table.insert(tiers[at == 1 and 1 or at and 2 or 3], item) end
  end
  for tier = 2, #tiers do
    table.move(tiers[tier], 1, #tiers[tier], #tiers[1] + 1, tiers[1])
  end
  return tiers[1]
end

--- Draws itself at the top of a box, and returns the room below.
---@param box luamino.Box
---@return luamino.Box
function Search:draw(box)
  local own = { x = box.x - 6, y = box.y - 6, w = box.w + 12, h = Search.HEIGHT }
  self.field:draw(own, self.query ~= "")
  return { x = box.x, y = own.y + own.h, w = box.w, h = box.h - own.h + 6 }
end

return Search
