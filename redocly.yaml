extends: [recommended-strict]
telemetry: off
apis:
  turnkeep:
    root: openapi/openapi.json
rules:
  no-invalid-schema-examples: error
  # The monitoring routes take no input and have no rate limit, so they give no 4xx.
  operation-4xx-response: off
