--- Adds what is new to the listing of the public API: build/tests/run-lua tools/api/add.lua
--- It never removes a line, so a break cannot slip in with an addition.
local system = require("luamino.system")

---@module "tools.api.listing"
local listing = dofile(system.data_folder .. "/tools/api/listing.lua")

return function()
  local facts = listing.kept()
  for _, fact in ipairs(listing.difference(listing.current(), facts)) do
    print("+ " .. fact)
    facts[fact] = true
  end
  local file <close> = assert(io.open(listing.PATH, "wb"))
  assert(file:write(table.concat(listing.difference(facts, {}), "\n"), "\n"))
  return 0
end
