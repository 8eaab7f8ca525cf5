local files = require("luamino.files")

--- Whether anything has this name, even a link that leads nowhere.
---@param path string
---@return boolean
return function(path)
  return files.info(path) ~= nil or os.rename(path, path) == true
end
