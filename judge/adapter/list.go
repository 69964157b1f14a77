package adapter

// adapters has one line for each protocol besides json.
var adapters = map[string]Run{}
