package api

import (
	"net/http"
	"reflect"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"
	"github.com/swaggest/swgui/v5/static"
)

const (
	docsPath       = "/api/docs"
	securityScheme = "token"
)

// configureLibraries sets what gin and huma keep in globals.
var configureLibraries = sync.OnceFunc(func() {
	gin.SetMode(gin.ReleaseMode)
	huma.NewError = inputProblem
	humagin.MultipartMaxMemory = maxForm
})

func newAPI(router *gin.Engine, version string) huma.API {
	config := huma.DefaultConfig("Ringside", version)
	config.Info.Description = "Send `Authorization: Bearer TOKEN`. Errors are RFC 9457 problem documents."
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = prefix+"/openapi", "", "", nil
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{securityScheme: {Type: "http", Scheme: "bearer"}}
	// A token is optional unless an operation says otherwise, but changes what is shown.
	config.Security = []map[string][]string{{}, {securityScheme: {}}}
	format := huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: unmarshalBody}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	return humagin.New(router, config)
}

// markNulls says which objects may be null, which huma cannot tell for itself.
func markNulls(registry huma.Registry) {
	for name, schema := range registry.Map() {
		for _, field := range reflect.VisibleFields(registry.TypeFromRef("#/components/schemas/" + name)) {
			key := field.Tag.Get("json")
			if property := schema.Properties[key]; property != nil && property.Ref != "" && field.Type.Kind() == reflect.Pointer {
				schema.Properties[key] = &huma.Schema{Description: property.Description, OneOf: []*huma.Schema{{Ref: property.Ref}, {Type: "null"}}}
			}
		}
	}
}

// The reference is Swagger UI on a page of our own, since its stock page needs an inline script.
const (
	docsPage = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ringside API</title><link rel="icon" href="data:,"><link rel="stylesheet" href="` + docsPath + `/swagger-ui.css">
<div id="reference"></div>
<script src="` + docsPath + `/swagger-ui-bundle.js"></script><script src="` + docsPath + `/start.js"></script></html>`
	docsScript = `SwaggerUIBundle({url: "` + prefix + `/openapi.json", dom_id: "#reference", deepLinking: true, validatorUrl: null});`
)

func mountReference(router *gin.Engine) {
	router.GET(docsPath, func(c *gin.Context) { c.Data(http.StatusOK, "text/html; charset=utf-8", []byte(docsPage)) })
	router.GET(docsPath+"/start.js", func(c *gin.Context) { c.Data(http.StatusOK, "text/javascript", []byte(docsScript)) })
	for name, mediaType := range map[string]string{"swagger-ui.css": "text/css", "swagger-ui-bundle.js": "text/javascript"} {
		router.GET(docsPath+"/"+name, func(c *gin.Context) {
			c.Header("Content-Type", mediaType+"; charset=utf-8")
			c.Header("Content-Encoding", "gzip")
			c.FileFromFS(name+".gz", http.FS(static.FS))
		})
	}
}
