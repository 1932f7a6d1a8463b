global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: spanfill
    authorization:
      credentials_file: api-key
    # Docker's DNS answers the service's name with the address of every replica.
    dns_sd_configs:
      - names: [spanfill]
        type: A
        port: 8000
        refresh_interval: 10s
