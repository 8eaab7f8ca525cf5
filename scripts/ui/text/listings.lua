--- Definitions as every screen offers them: in one order, and by their translated titles.
local strings = require("ui.text.strings")

local listings = {}

--- Other groups follow these, and then the definitions that name none.
local FIRST_GROUPS = {
  "Modern",
  "Challenges",
  "More ways to play",
  "Colour games",
  "Together",
  "Console",
  "Arcade",
  "Practice",
  "Textbook",
}

---@type table<string, integer>
local RANKS = {}
for rank, group in ipairs(FIRST_GROUPS) do
  RANKS[group] = rank
end

---@param a luamino.Listing
---@param b luamino.Listing
---@return boolean
local function comes_before(a, b)
  if a.group ~= b.group then
    if not (a.group and b.group) then return a.group ~= nil end
    local first, second = RANKS[a.group] or math.huge, RANKS[b.group] or math.huge
    return first < second or first == second and a.group < b.group
  end
  if (a.order or 50) ~= (b.order or 50) then return (a.order or 50) < (b.order or 50) end
  if a.shipped ~= b.shipped then return a.shipped end
  return a.id < b.id
end

--- The ids of the definitions of a kind, in order, and their listings by id.
---@param all luamino.Listing[]
---@param kind string
---@param id_of? fun(listing: luamino.Listing): string by default, its shortest
---@return string[]
---@return table<string, luamino.Listing>
function listings.of_kind(all, kind, id_of)
  local found, ids, by_id = {}, {}, {}
  for _, listing in ipairs(all) do
    if listing.kind == kind then found[#found + 1] = listing end
  end
  table.sort(found, comes_before)
  for index, listing in ipairs(found) do
    ids[index] = id_of and id_of(listing) or listing.id
    by_id[ids[index]] = listing
  end
  return ids, by_id
end

---@param listing { title: string, translations: table? }
---@return string
function listings.title(listing)
  return strings.translate(listing.title, listing.translations)
end

return listings
