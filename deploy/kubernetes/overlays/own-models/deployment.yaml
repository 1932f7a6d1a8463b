apiVersion: apps/v1
kind: Deployment
metadata:
  name: spanfill
spec:
  template:
    spec:
      containers:
        - name: spanfill
          env:
            - name: SPANFILL_MODELS
              value: /models
          volumeMounts:
            - name: models
              mountPath: /models
              readOnly: true
      volumes:
        - name: models
          persistentVolumeClaim:
            claimName: spanfill-models
            readOnly: true
