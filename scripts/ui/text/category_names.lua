--- The names of recorded modes and variants, in the player's language.
local catalog = require("host.catalog")
local strings = require("ui.text.strings")

---@class luamino.RecordNames
---@field private listings table<string, luamino.Listing> by kind and id, and by kind and title
local CategoryNames = {}
CategoryNames.__index = CategoryNames

--- The kind of definition that each part of a variant names.
local KINDS = {
  pieces = "pieces",
  rotation = "rotation",
  randomizer = "randomizer",
  scoring = "scoring",
  match = "match",
  with = "modifier",
}

---@param known? luamino.Listing[] by default, all that are at hand
---@return luamino.RecordNames
function CategoryNames.new(known)
  local listings = {}
  for _, listing in ipairs(known or catalog.at_hand()) do
    listings[listing.kind .. " id " .. listing.id] = listing
    listings[listing.kind .. " title " .. listing.title] = listing
  end
  return setmetatable({ listings = listings }, CategoryNames)
end

---@param title string as it was recorded
---@return string
function CategoryNames:mode(title)
  local listing = self.listings["mode title " .. title] or self.listings["match title " .. title]
  return strings.translate(title, listing and listing.translations)
end

---@private
---@param name string
---@param value string
---@return string
function CategoryNames:part(name, value)
  -- The value of `vars` is a digest, which only keeps the categories apart.
  if name == "vars" then return strings.get("ranks.custom_rules") end
  if not KINDS[name] then
    local title = strings.translate((name:gsub("_", " "):gsub("^%l", string.upper)))
    return value == "true" and title or title .. " " .. strings.translate(value)
  end
  local titles = {}
  for id in value:gmatch("[^,]+") do
    local listing = self.listings[KINDS[name] .. " id " .. id]
    titles[#titles + 1] = listing and strings.translate(listing.title, listing.translations)
      or id:match("[^/]*$"):gsub("%.lua$", "")
  end
  return table.concat(titles, " · ")
end

--- Iterates over the names and values of a variant.
---@param variant string
---@return fun(): string, string
function CategoryNames.parts(variant)
  return (" " .. variant):gsub(" ([%w_]+)=", "\0%1="):gmatch("\0([%w_]+)=([^\0]*)")
end

--- Turns "rotation=ars lines=20" into "ARS · Lines 20".
---@param variant string
---@param label string of its mode. A match is recorded under its own title, which is not repeated
---@return string
function CategoryNames:variant(variant, label)
  local parts = {}
  for name, value in CategoryNames.parts(variant) do
    local part = self:part(name, value)
    if name ~= "match" or part ~= label then parts[#parts + 1] = part end
  end
  return table.concat(parts, " · ")
end

return CategoryNames
