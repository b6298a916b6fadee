"""What every service needs: the bus, the stores, settings and telemetry."""
