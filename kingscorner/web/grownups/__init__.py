"""The grown-up side. `routes` gathers its pages, so that using `guard` or `forms` loads none."""
