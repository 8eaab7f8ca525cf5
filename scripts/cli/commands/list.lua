local catalog = require("host.catalog")
local json = require("host.base.json")
local text = require("host.base.text")

local listing_object = json.object({ "kind", "id", "title", "description" })

---@type luamino.Command
return {
  summary = "lists every mode, piece set and other definition",
  usage = "[--json]",
  flags = { { name = "json", help = "prints a JSON list" } },
  run = function(_, flags)
    local listings, problems = catalog.list()
    for _, problem in ipairs(problems) do
      text.warn("warning: " .. problem)
    end
    local objects = {}
    for i, each in ipairs(listings) do
      objects[i] = listing_object({
        kind = each.kind,
        id = each.id,
        title = each.title,
        description = each.description,
      })
      if not flags.json then
        local line = each.kind .. (" "):rep(12 - #each.kind) .. each.id .. (" "):rep(20 - #each.id)
        print(text.printable((line .. " " .. each.title):gsub("%s", " ")))
      end
    end
    if flags.json then json.print(objects) end
  end,
}
