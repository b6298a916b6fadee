"""What the API and the web app share: access, limits, errors and the work behind a request."""
