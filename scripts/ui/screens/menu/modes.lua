--- The modes as the menu lists them: favourites, recent ones, the campaigns, and then each group,
--- with variants folded under one entry.
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local listings = require("ui.text.listings")
local standalone = require("host.base.standalone")
local strings = require("ui.text.strings")

local modes = {}

local PARTS = { "pieces", "rotation", "randomizer", "scoring", "with" }
local MOST_RECENT = 3
local CAMPAIGNS = "Campaigns"

--- One line of the list.
---@class luamino.MenuItem
---@field entry luamino.Listing the mode that it plays
---@field label string
---@field detail? string
---@field variants? luamino.Listing[] the modes that it can stand for; the first names the others

---@class luamino.MenuSection
---@field key string
---@field title string
---@field items luamino.MenuItem[]

---@class luamino.ModeList
---@field all luamino.Listing[] in the menu's order
---@field by_id table<string, luamino.Listing>
---@field heads table<luamino.Listing, luamino.Listing> for each variant, what it is folded under

--- A variant's own mod is looked in first, as it is for `extends`. A mode stays in the list if what
--- it names is missing, or leads round in a circle.
---@param list luamino.ModeList
local function find_heads(list)
  local by_full_id, parents = {}, {}
  for _, entry in ipairs(list.all) do
    by_full_id[entry.script:match("^[^/]*/") .. entry.script:match("([^/]*)%.[^./]*$")] = entry
  end
  for _, entry in ipairs(list.all) do
    local id = entry.variant_of
    local sibling = id and by_full_id[entry.script:match("^[^/]*/") .. id]
    parents[entry] = sibling ~= entry and sibling or list.by_id[id] or by_full_id[id]
  end
  for entry, head in pairs(parents) do
    local seen = {}
    while parents[head] and not seen[head] do
      seen[head], head = true, parents[head]
    end
    if not parents[head] then list.heads[entry] = head end
  end
end

---@return luamino.ModeList
---@return string[] problems with mods
function modes.list()
  local entries, problems = catalog.at_hand("mode")
  local more = catalog.at_hand("campaign")
  entries = standalone.offered(table.move(more, 1, #more, #entries + 1, entries))
  local ids, by_id = listings.of_kind(entries, "mode")
  local list = { all = {}, by_id = by_id, heads = {} }
  for index, id in ipairs(ids) do
    list.all[index] = by_id[id]
  end
  find_heads(list)
  -- A campaign may have the id of a mode, so here it goes by its script.
  local campaign_ids, campaigns = listings.of_kind(entries, "campaign")
  for index, id in ipairs(campaign_ids) do
    local entry = copy(campaigns[id], { id = "@" .. campaigns[id].script, group = CAMPAIGNS })
    entry.variant_of, list.by_id[entry.id] = nil, entry
    table.insert(list.all, index, entry)
  end
  return list, problems
end

---@param head luamino.Listing
---@return string
local function family_title(head)
  return strings.translate(head.family or head.title, head.translations)
end

--- A line for exactly one mode, which says whose variant it is.
---@param list luamino.ModeList
---@param entry luamino.Listing
---@return luamino.MenuItem
local function single(list, entry)
  local head, label = list.heads[entry] or entry, listings.title(entry)
  local family = family_title(head)
  local detail = not label:find(family, 1, true) and family or nil
  return { entry = entry, label = label, detail = detail }
end

---@param list luamino.ModeList
---@param chosen table<string, luamino.ModeChoices>
---@return luamino.MenuSection[]
local function groups(list, chosen)
  local sections, items, last = {}, {}, nil
  for _, entry in ipairs(list.all) do
    if not list.heads[entry] then
      if not last or entry.group ~= last.group then
        local title = entry.group and strings.translate(entry.group, entry.translations)
        if entry.group == CAMPAIGNS then title = strings.get("campaign.group") end
        table.insert(sections, {
          key = "group",
          title = title or strings.get(standalone.game and "menu.modes" or "menu.mods"),
          items = {},
        })
      end
      items[entry], last = { entry = entry, label = listings.title(entry) }, entry
      table.insert(sections[#sections].items, items[entry])
    end
  end
  for _, entry in ipairs(list.all) do
    local head = list.heads[entry]
    if head then
      local item = items[head]
      item.label, item.variants = family_title(head), item.variants or { head }
      table.insert(item.variants, entry)
      item.detail = strings.get("menu.variants", { count = #item.variants })
      if (chosen[head.id] or {}).variant == entry.id then item.entry = entry end
    end
  end
  return sections
end

--- Some may be empty.
---@param list luamino.ModeList
---@param chosen table<string, luamino.ModeChoices>
---@return luamino.MenuSection[]
function modes.sections(list, chosen)
  local sections, favourites, recent = groups(list, chosen), {}, {}
  for _, entry in ipairs(list.all) do
    local choices = chosen[entry.id] or {}
    local among = choices.favourite and favourites or choices.played and recent
    if among then table.insert(among, single(list, entry)) end
  end
  table.sort(recent, function(a, b)
    return chosen[a.entry.id].played > chosen[b.entry.id].played
  end)
  recent = #list.all > MOST_RECENT and { table.unpack(recent, 1, MOST_RECENT) } or {}
  table.insert(
    sections,
    1,
    { key = "favourites", title = strings.get("menu.favourites"), items = favourites }
  )
  table.insert(sections, 2, { key = "recent", title = strings.get("menu.recent"), items = recent })
  return sections
end

--- The modes that a search finds, by their words in English or in the player's language.
---@param list luamino.ModeList
---@param search luamino.SearchBox
---@return luamino.MenuSection
function modes.found(list, search)
  local entries = search:filter(list.all, function(entry)
    local head = list.heads[entry] or entry
    local words = { entry.id, family_title(head), entry.author }
    for _, text in ipairs({ entry.title, entry.description, entry.group }) do
      table.insert(words, text .. " " .. strings.translate(text, entry.translations))
    end
    return listings.title(entry), table.concat(words, " ")
  end)
  local items = {}
  for index, entry in ipairs(entries) do
    items[index] = single(list, entry)
  end
  return { key = "found", title = strings.get("menu.found", { count = #items }), items = items }
end

--- How the menu gets back to a game: by a listed mode, or else by an entry that is made for it.
---@param play luamino.Play
---@return string? id
---@return table? entry
function modes.entry_of(play)
  local request, info = play.request, play.session.info
  if play.session.sources.sealed then return nil end
  if info.stage then return "@" .. info.stage.campaign end
  if request.match then return nil end
  local parts, is_plain = {}, true
  for _, name in ipairs(PARTS) do
    parts[name] = request[name]
    if request[name] and not (name == "with" and #request.with == 0) then is_plain = false end
  end
  for _, entry in ipairs(is_plain and catalog.at_hand("mode") or {}) do
    if entry.script == info.script then return entry.id end
  end
  local entry = { id = "", parts = parts, title = info.title, description = info.description }
  parts.mode, entry.translations = request.mode, info.translations
  return entry.id, entry
end

return modes
