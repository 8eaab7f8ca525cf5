--- The English that the shipped definitions show in the window.
local Session = require("host.game.session")
local catalog = require("host.catalog")

--- Returns a list of { text, translations, id }.
return function()
  local found = {}
  for _, entry in ipairs((catalog.list())) do
    local function add(text, translations)
      if type(text) ~= "string" or not text:find("%l%l") then return end
      table.insert(found, { text = text, translations = translations, id = entry.id })
    end
    add(entry.title, entry.translations)
    if entry.kind == "mode" then
      local session <close> = Session.new({ mode = entry.id, seed = 1 })
      local info = session.info
      add(entry.description, entry.translations)
      add(entry.group, entry.translations)
      add(entry.family, entry.translations)
      for _, titled in ipairs({ info.options, info.actions, session:view().fields }) do
        for _, item in ipairs(titled) do
          add(item.title, info.translations)
          for _, choice in ipairs(item.choices or {}) do
            add(choice, info.translations)
          end
        end
      end
    end
  end
  return found
end
