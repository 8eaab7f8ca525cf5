--- Lengthens the ids of listings, where that is needed for each to mean one definition.
local Mod = require("host.mods.mod")
local mods = require("host.mods")
local reserved_ids = require("host.mods.reserved_ids")

--- Gives a shipped definition its full id where an installed one has taken the bare one.
---@param listings luamino.Listing[]
local function give_way(listings)
  local is_installed = {}
  for _, listing in ipairs(listings) do
    if not listing.shipped then is_installed[listing.kind .. " " .. listing.id] = true end
  end
  for _, listing in ipairs(listings) do
    local is_shared = listing.shipped and is_installed[listing.kind .. " " .. listing.id]
    if is_shared and not reserved_ids.has(listing.kind, listing.id) then
      listing.id = mods.shipped.key .. "/" .. listing.id
    end
  end
end

--- Gives a mod's definition its full id where the bare one would mean another, or several.
---@param listings luamino.Listing[]
local function qualify(listings)
  for _, full in ipairs({ false, true }) do
    local counts = {}
    for _, listing in ipairs(listings) do
      local key = listing.kind .. " " .. listing.id
      counts[key] = (counts[key] or 0) + 1
    end
    for _, listing in ipairs(listings) do
      if not listing.shipped and counts[listing.kind .. " " .. listing.id] > 1 then
        listing.id = full and listing.script:sub(1, -5)
          or listing.script:match("^[^/]*/") .. Mod.id_of(listing.script)
      end
    end
  end
end

---@param listings luamino.Listing[] changed in place
return function(listings)
  give_way(listings)
  qualify(listings)
end
